// Each game's invariants, checked after every move. They share no code with the implementation.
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
  arbitraryMove({ hands }, rng) {
    const seat = rng.nextInt(hands.length);
    const colour = rng.pick(COLOURS);
    if (rng.nextInt(3) === 0) {
      return `${seat} ${rng.pick(['draw', 'pass', 'challenge', 'call', 'catch', 'deal', `colour ${colour}`])}`;
    }
    const card = rng.pick([...hands[seat], rng.pick(DECKS.full)]);
    const extra = rng.pick(['', '', ` ${colour}`, ' call', ` ${colour} call`, ` swap ${rng.nextInt(11)}`]);
    return `${seat} play ${card}${extra}`;
  },

  checkState({ hands, draw, discard }, { deck }) {
    assert.equal(
      [...hands.flat(), ...draw, ...discard].sort().join(),
      DECKS[deck].join(),
      'the cards do not add up to the deck',
    );
  },

  checkSecrecy({ seat, view, events, before, report }) {
    const own = (hands) => (seat === null ? [] : hands[seat]);
    assert.deepEqual(view.hand.toSorted(), own(report.hands).toSorted());
    const isRoundOver = report.over || report.legal.some((move) => move.endsWith('deal'));
    const revealed = isRoundOver ? report.hands : [];
    // The view's `penaltyFace` "+4" is spelt like a card code.
    const known = new Set(cardsIn([own(before.hands), own(report.hands), report.discard, revealed, '+4']));
    const isOwnChallenge = (event) => event.kind === 'challenged' && event.seat === seat;
    const leaked = cardsIn([view, events.filter((event) => !isOwnChallenge(event))]).filter((card) => !known.has(card));
    assert.deepEqual(leaked, [], `seat ${seat} is shown a hidden card`);
    for (const event of events) {
      if (event.seat !== seat) assert.ok(!('cards' in event || 'hand' in event), `seat ${seat} sees another's cards`);
    }
  },
};

const colourMatch = {
  arbitraryMove: ({ board }, rng) =>
    `${rng.pick(['paint', 'power'])} ${String.fromCharCode(97 + rng.nextInt(board[0].length + 2))}${1 + rng.nextInt(board.length + 2)}`,

  checkState({ board, next }, { width, height, colours }) {
    const letters = 'RSYBPGW'.slice(0, colours);
    assert.match(`${board.join(' ')} `, new RegExp(`^([${letters}]{${width}} ){${height}}$`), 'the board has a hole');
    assert.ok(next.length === 1 && letters.includes(next));
  },

  /** The report does not include the Rng, and the view adds only the options. */
  checkSecrecy({ view: { options: _options, ...view }, report: { legal: _legal, ...report } }) {
    assert.deepEqual(view, report);
  },
};

export const INVARIANTS = { 'last-card': lastCard, 'colour-match': colourMatch };
