// A Last Card bot. Seat it with: huebox sim last-card --bots examples/bot.js,random

/** Plays its highest-scoring coloured card, keeps the wild ones for last, and never misses a call or a catch. */
export default function choose({ legal, onTurn, view }) {
  const held = (colour) => view.hand.filter((card) => card[0] === colour[0]).length;

  function rating(move) {
    const [, kind, card, colour = ''] = move.split(' ');
    if (kind === 'call' || kind === 'catch') return 1000;
    if (kind === 'colour') return held(card);
    if (kind !== 'play') return kind === 'challenge' ? -2 : -1;
    const call = move.endsWith(' call') ? 0.5 : 0;
    return call + (card === 'wild' || card === '+4' ? held(colour) : 100 + Number(/^.\d$/.test(card) ? card[1] : 20));
  }

  const best = legal.reduce((leader, move) => (rating(move) > rating(leader) ? move : leader));
  // Out of turn, null declines to move.
  return onTurn || !best.includes('play') ? best : null;
}
