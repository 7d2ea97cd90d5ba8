// What must hold of each game at every move. It is written from the rules, and uses none of their code.
import assert from 'node:assert/strict';

const COLOURS = ['red', 'green', 'blue', 'yellow'];
const CARD_IN_JSON = /"(?:[rgby](?:\d|skip|rev|\+2)|wild|\+4)"/g;

function deckOf(name: string) {
  const twice = [...'123456789', ...(name === 'full' ? ['skip', 'rev', '+2'] : [])];
  const coloured = [...'rgby'].flatMap((colour) => ['0', ...twice, ...twice].map((face) => colour + face));
  const wilds = (name === 'full' ? ['wild', '+4'] : ['+4']).flatMap((card) => [card, card, card, card]);
  return [...coloured, ...wilds].sort();
}

const DECKS = { simple: deckOf('simple'), full: deckOf('full') };
const cardsIn = (value: unknown) => JSON.stringify(value).match(CARD_IN_JSON) ?? [];

const lastCard = {
  anyMove({ hands }, chance) {
    const seat = chance.below(hands.length);
    const colour = chance.pick(COLOURS);
    if (chance.below(3) === 0) {
      return `${seat} ${chance.pick(['draw', 'pass', 'challenge', 'call', 'catch', 'deal', `colour ${colour}`])}`;
    }
    const card = chance.pick([...hands[seat], chance.pick(DECKS.full)]);
    const extra = chance.pick(['', '', ` ${colour}`, ' call', ` ${colour} call`, ` swap ${chance.below(11)}`]);
    return `${seat} play ${card}${extra}`;
  },

  holdsTogether({ hands, draw, discard }, { deck }) {
    assert.equal([...hands.flat(), ...draw, ...discard].sort().join(), DECKS[deck].join(), 'a card came or went');
  },

  keepsSecrets({ seat, view, events, before, report }) {
    const own = (hands) => (seat === null ? [] : hands[seat]);
    assert.deepEqual(view.hand.toSorted(), own(report.hands).toSorted());
    const isRoundOver = report.over || report.legal.some((move) => move.endsWith('deal'));
    const onTheTable = isRoundOver ? report.hands : [];
    // A face that is in force reads like the card "+4".
    const known = new Set(cardsIn([own(before.hands), own(report.hands), report.discard, onTheTable, '+4']));
    const isOwnChallenge = (event) => event.kind === 'challenged' && event.seat === seat;
    const leaked = cardsIn([view, events.filter((event) => !isOwnChallenge(event))]).filter((card) => !known.has(card));
    assert.deepEqual(leaked, [], `seat ${seat} is shown a hidden card`);
    for (const event of events) {
      if (event.seat !== seat) assert.ok(!('cards' in event || 'hand' in event), `seat ${seat} sees another's cards`);
    }
  },
};

const colourMatch = {
  anyMove: ({ board }, chance) =>
    `${chance.pick(['paint', 'power'])} ${String.fromCharCode(97 + chance.below(board[0].length + 2))}${1 + chance.below(board.length + 2)}`,

  holdsTogether({ board, next }, { width, height, colours }) {
    const letters = 'RSYBPGW'.slice(0, colours);
    assert.match(`${board.join(' ')} `, new RegExp(`^([${letters}]{${width}} ){${height}}$`), 'the board has a hole');
    assert.ok(next.length === 1 && letters.includes(next));
  },

  /** The report has no generator in it, and the view adds only the options. */
  keepsSecrets({ view: { options: _options, ...view }, report: { legal: _legal, ...report } }) {
    assert.deepEqual(view, report);
  },
};

export const LAWS = { 'last-card': lastCard, 'colour-match': colourMatch };
