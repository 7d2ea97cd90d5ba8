// A Last Card bot. It tries each move in sampled games, and makes the one that does best.
// Seat it with: huebox sim last-card --bots examples/monte-carlo.js,easy --games 20
import { askBot, copyGame, sampleGame } from 'huebox';

const SAMPLES = 12;
/** The play-outs are noisy, so another move must beat the obvious one by this much a sample. */
const MARGIN = 0.12;

/** Lets `medium` play until the seat's turn after next, and rates the seat's chances from -1 to 1. */
function playOut(game, seat) {
  for (let turns = 0, last = seat; game.turn !== null; ) {
    if (game.turn === seat && last !== seat && ++turns === 2) break;
    last = game.turn;
    const move = askBot(game, 'medium');
    if (move.endsWith('deal')) break;
    game.play(move);
  }
  const { counts, ending, finished, hand } = game.view(seat);
  if (ending || counts[seat] === 0) return (ending?.winners ?? finished).includes(seat) ? 1 : -1;
  const fewest = Math.min(...counts.filter((count, other) => other !== seat && count > 0));
  const wilds = hand.filter((card) => card === 'wild' || card.startsWith('+')).length;
  return Math.tanh(0.5 * Math.log(fewest / counts[seat]) + 0.3 * wilds);
}

export default function choose(question) {
  const { legal, onTurn, seat, random } = question;
  const free = legal.find((move) => /^\d+ (call|catch|end)$/.test(move));
  if (free || !onTurn) return free ?? null;
  // It always calls.
  const moves = legal.filter((move) => !legal.includes(`${move} call`));
  if (moves.length === 1) return moves[0];

  const totals = moves.map(() => 0);
  for (let round = 0; round < SAMPLES; round++) {
    // Every move is tried on the same hidden cards, so that luck cancels out.
    const sample = sampleGame(question, `${random} ${round}`);
    const obvious = askBot(sample, 'medium');
    for (const [index, move] of moves.entries()) {
      const game = copyGame(sample);
      game.play(move);
      totals[index] += playOut(game, seat) + (move === obvious ? MARGIN : 0);
    }
  }
  return moves[totals.indexOf(Math.max(...totals))];
}
