// Each game's invariants, checked after every move. They share no code with the implementation.
import assert from 'node:assert/strict';

const COLOURS = ['red', 'green', 'blue', 'yellow'];
const CARD_IN_JSON = /"(?:[rgby](?:\d|skip|rev|\+2|\+4|all|again)|wild|trade|shuffle|roulette|rev\+4|\+4|\+6|\+10)"/g;
/** Fields whose values may be spelt like a card. */
const NOT_CARDS = ['kind', 'phase', 'face', 'penaltyFace'];
/** Events whose cards lie face up. */
const FACE_UP = ['discarded', 'turned-up', 'knocked-out'];

const copies = (count: number, cards: string) => cards.split(' ').flatMap((card) => Array(count).fill(card));
const coloured = (count: number, faces: string) =>
  [...'rgby'].flatMap((colour) => copies(count, faces).map((face) => colour + face));

const SIMPLE = [...coloured(1, '0'), ...coloured(2, '1 2 3 4 5 6 7 8 9'), ...copies(4, '+4')];
const FULL = [...SIMPLE, ...coloured(2, 'skip rev +2'), ...copies(4, 'wild')];
const DECKS = {
  simple: SIMPLE.toSorted(),
  full: FULL.toSorted(),
  modern: [...FULL, ...copies(2, 'trade shuffle')].sort(),
  ruthless: [
    ...coloured(2, '0 1 2 3 4 5 6 7 8 9 +4 again'),
    ...coloured(3, 'skip rev +2 all'),
    ...copies(8, 'rev+4 roulette'),
    ...copies(4, '+6 +10'),
  ].sort(),
};
const ANY_CARD = [...new Set(Object.values(DECKS).flat())];

function cardsIn(value: unknown) {
  return JSON.stringify(value, (key, field) => (NOT_CARDS.includes(key) ? undefined : field)).match(CARD_IN_JSON) ?? [];
}

const isRoundOver = ({ over, legal }) => over || legal.some((move) => move.endsWith('deal'));

/** Whether `cards` has no card more often than `all` has it. */
function isAmong(cards: string[], all: string[]) {
  const count = (list: string[], card: string) => list.filter((other) => other === card).length;
  return cards.every((card) => count(cards, card) <= count(all, card));
}

const lastCard = {
  arbitraryMove({ hands, turn }, rng) {
    const seat = rng.pick([turn, rng.nextInt(hands.length)]);
    const colour = rng.pick(COLOURS);
    if (rng.nextInt(3) === 0) {
      return `${seat} ${rng.pick(['draw', 'pass', 'challenge', 'call', 'catch', 'deal', 'end', `colour ${colour}`])}`;
    }
    const card = rng.pick([...hands[seat], rng.pick(ANY_CARD)]);
    const swap = ` swap ${rng.nextInt(hands.length + 1)}`;
    const extra = rng.pick(['', '', ` ${colour}`, ' call', ` ${colour} call`, swap, ` ${colour}${swap}`, ' more']);
    return `${seat} play ${card}${extra}`;
  },

  checkState(report, { deck, handLimit, playOn }) {
    const { hands, draw, discard, finished, knockedOut, legal, turn } = report;
    assert.equal(
      [...hands.flat(), ...draw, ...discard].sort().join(),
      DECKS[deck].join(),
      'the cards do not add up to the deck',
    );
    const gone = [...finished, ...knockedOut];
    const emptyHanded = hands.flatMap((hand, seat) => (hand.length === 0 ? [seat] : []));
    assert.deepEqual(gone.toSorted(), emptyHanded, 'the seats that have left are not those with no cards');
    assert.ok(
      hands.every((hand) => hand.length < (handLimit || Number.POSITIVE_INFINITY)),
      'a hand has reached the limit',
    );
    if (isRoundOver(report)) return assert.equal(report.pending, 0);
    assert.ok(hands.length - gone.length >= 2 && (playOn || finished.length === 0), 'the round should have ended');
    const seatsNamed = legal.flatMap((move) => move.match(/^\d|(?<=swap )\d/g)).map(Number);
    assert.ok(!gone.some((seat) => seat === turn || seatsNamed.includes(seat)), 'a seat that has left takes part');
  },

  checkSecrecy({ seat, view, events, before, report }) {
    const own = (hands) => (seat === null ? [] : hands[seat]);
    assert.deepEqual(view.hand.toSorted(), own(report.hands).toSorted());
    const revealed = isRoundOver(report) ? report.hands : [];
    const turnedUp = events.filter(({ kind }) => kind === 'turned-up');
    const known = new Set(cardsIn([own(before.hands), own(report.hands), report.discard, revealed, turnedUp]));
    const isOwnChallenge = (event) => event.kind === 'challenged' && event.seat === seat;
    const leaked = cardsIn([view, events.filter((event) => !isOwnChallenge(event))]).filter((card) => !known.has(card));
    assert.deepEqual(leaked, [], `seat ${seat} is shown a hidden card`);
    for (const event of events) {
      const { kind, cards } = event;
      if (kind === 'received') assert.deepEqual(cards.toSorted(), own(report.hands).toSorted());
      else if (kind === 'gave') assert.ok(isAmong(cards, own(before.hands)), 'a seat gave cards that it never held');
      else if (kind === 'turned-up') assert.ok(isAmong(cards, [...before.draw, ...before.discard]));
      else if (FACE_UP.includes(kind))
        assert.ok(isAmong(cards, report.discard), 'cards are shown that are not face up');
      if (event.seat !== seat && !FACE_UP.includes(kind)) {
        assert.ok(!('cards' in event || 'hand' in event), `seat ${seat} sees another's cards`);
      }
    }
  },
};

const colourMatch = {
  arbitraryMove: ({ board }, rng) =>
    `${rng.pick(['', '', '0 ', '1 '])}${rng.pick(['paint', 'power'])} ${String.fromCharCode(97 + rng.nextInt(board[0].length + 2))}${1 + rng.nextInt(board.length + 2)}`,

  checkState({ board, next, coming }, { width, height, colours, refill, preview }) {
    const letters = 'RSYBPGW'.slice(0, colours);
    const contents = refill ? letters : `${letters}.`;
    assert.match(`${board.join(' ')} `, new RegExp(`^([${contents}]{${width}} ){${height}}$`), 'the board has a hole');
    assert.doesNotMatch(board.join(''), new RegExp(`\\w.{${width - 1}}\\.`), 'a cube is over a gap');
    assert.doesNotMatch(board.at(-1), /\.\w/, 'a column is not closed');
    assert.match(coming, new RegExp(`^[${letters}]{0,${preview}}$`));
    assert.ok(next.length === 1 && letters.includes(next));
  },

  /** The report does not include the Rng, and the view adds only the options. */
  checkSecrecy({ seat, view: { options: _options, ...view }, report: { legal: _legal, ...report } }) {
    assert.deepEqual(view, { ...report, ...report.seats[seat ?? 0] });
  },
};

export const INVARIANTS = { 'last-card': lastCard, 'colour-match': colourMatch };
