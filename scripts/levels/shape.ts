import type { Level } from '../../src/games/colour-match/levels/level.ts';

/** Renames the colours in the order in which they appear. */
function withColoursInOrder(board: string): string {
  const order = [...new Set(board.replace(/[X. ]/g, ''))];
  return board.replace(/[^X. ]/g, (letter) => String(order.indexOf(letter)));
}

/** Equal for two walls that differ only by swapped colours or a mirror. */
export function shapeOf({ board }: Level): string {
  const mirrored = board.split(' ').map((row) => [...row].reverse().join(''));
  return [board, mirrored.join(' ')].map(withColoursInOrder).sort().join('|');
}
