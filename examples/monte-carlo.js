// A Last Card bot. It tries each move in sampled games, and makes the one that does best.
// Seat it with: huebox sim last-card --bots examples/monte-carlo.js,easy --games 20
import { askBot, copyGame, sampleGame } from 'huebox';

const SAMPLES = 20;
const DEPTH = 8;
/** In cards a sample. The play-outs are noisy, so another move must beat the obvious one by this much. */
const MARGIN = 0.4;
/** What a wild card that is still in hand is worth, in cards. */
const WILD = 3;

/** Lets `medium` play every seat for a while, and says by how many cards the seat then leads. */
function playOut(game, seat) {
  for (let moves = 0; moves < DEPTH && game.turn !== null; moves++) {
    const move = askBot(game, 'medium');
    if (move.endsWith('deal')) break;
    game.play(move);
  }
  const { counts, ending, finished, hand } = game.view(seat);
  if (ending || counts[seat] === 0) return (ending?.winners ?? finished).includes(seat) ? 6 : -6;
  const wilds = hand.filter((card) => card === 'wild' || card.startsWith('+')).length;
  return Math.min(...counts.filter((count, other) => other !== seat && count > 0)) - counts[seat] + WILD * wilds;
}

export default function choose(question) {
  const { legal, onTurn, seat, random } = question;
  const free = legal.find((move) => /^\d+ (call|catch|end)$/.test(move));
  if (free || !onTurn) return free ?? null;
  // It always calls, and draws or passes only when it cannot play.
  const canPlay = legal.some((move) => move.includes('play'));
  const moves = legal.filter((move) => !legal.includes(`${move} call`) && !(canPlay && /draw|pass/.test(move)));
  if (moves.length === 1) return moves[0];

  const totals = moves.map(() => 0);
  for (let round = 0; round < SAMPLES; round++) {
    // Every move is tried on the same hidden cards, so that luck cancels out.
    const sample = sampleGame(question, `${random} ${round}`);
    const obvious = askBot(sample, 'medium');
    for (const [index, move] of moves.entries()) {
      const game = copyGame(sample);
      game.play(move);
      totals[index] += playOut(game, seat) + (move.startsWith(obvious) ? MARGIN : 0);
    }
  }
  return moves[totals.indexOf(Math.max(...totals))];
}
