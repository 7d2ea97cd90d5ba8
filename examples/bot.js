// A Last Card bot. Seat it with: huebox sim last-card --bots examples/bot.js,random

/** Plays its highest-scoring coloured card, keeps the wild ones for last, and never misses a call or a catch. */
export default function choose({ legal, onTurn, view }) {
  const isColoured = (card) => /^[rgby]/.test(card) && card !== 'rev+4' && card !== 'roulette';
  const held = (colour) => view.hand.filter((card) => isColoured(card) && card[0] === colour[0]).length;

  function rating(move) {
    const [, kind, card, colour = ''] = move.split(' ');
    if (kind === 'call' || kind === 'catch' || kind === 'end') return 1000;
    if (kind === 'colour') return held(card);
    if (kind !== 'play') return kind === 'challenge' ? -2 : -1;
    const bonus = move.endsWith(' call') || move.endsWith(' more') ? 0.5 : 0;
    return bonus + (isColoured(card) ? 100 + Number(/^.\d$/.test(card) ? card[1] : 20) : held(colour));
  }

  const best = legal.reduce((leader, move) => (rating(move) > rating(leader) ? move : leader));
  // Out of turn, null declines to move.
  return onTurn || !best.includes('play') ? best : null;
}
