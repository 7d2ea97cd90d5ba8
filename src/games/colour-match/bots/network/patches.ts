import { MIN_MATCH } from '../../rules/groups.ts';
import { countCells, spreadLeft, spreadRight, WALL_CUBES } from './wall.ts';

const MAX_PATCHES = WALL_CUBES / 2;

/** The connected components of one colour, and the groups that a paint would make of them. Reused, for speed. */
export class Patches {
  count = 0;
  singles = 0;
  /** The sum of each patch's size squared. */
  squares = 0;
  largest = 0;
  secondLargest = 0;
  /** The size of the largest group that one paint makes, and the cells of its patches. */
  group = 0;
  groupLeft = 0;
  groupRight = 0;
  /** The cells of other colours where a paint is a match. */
  matchLeft = 0;
  matchRight = 0;
  /** The cells of the patches that are a match as they stand. */
  wholeLeft = 0;
  wholeRight = 0;

  /** Two words for each patch: its cells, and the cells that touch it. */
  readonly #cells = new Int32Array(2 * MAX_PATCHES);
  readonly #borders = new Int32Array(2 * MAX_PATCHES);
  readonly #sizes = new Int32Array(MAX_PATCHES);
  /** For a cell of one half that touches several patches, the size of the group that painting it makes. */
  readonly #joined = new Int32Array(WALL_CUBES / 2);

  find(left: number, right: number): void {
    this.count = this.singles = this.squares = this.largest = this.secondLargest = 0;
    this.matchLeft = this.matchRight = this.wholeLeft = this.wholeRight = this.groupLeft = this.groupRight = 0;
    let restLeft = left;
    let restRight = right;
    while ((restLeft | restRight) !== 0) {
      let patchLeft = restLeft & -restLeft;
      let patchRight = patchLeft === 0 ? restRight & -restRight : 0;
      for (;;) {
        const nearLeft = spreadLeft(patchLeft, patchRight);
        const nearRight = spreadRight(patchLeft, patchRight);
        if ((nearLeft & left) === patchLeft && (nearRight & right) === patchRight) {
          this.#add(patchLeft, patchRight, nearLeft & ~left, nearRight & ~right);
          break;
        }
        patchLeft = nearLeft & left;
        patchRight = nearRight & right;
      }
      restLeft ^= patchLeft;
      restRight ^= patchRight;
    }
    this.group = this.largest + 1;
    this.matchLeft |= this.#join(0);
    this.matchRight |= this.#join(1);
  }

  /** One word, 0 for the left and 1 for the right, of the patches that hold or touch a cell. */
  around(index: number, half: number): number {
    let found = 0;
    for (let patch = 0; patch < this.count; patch++) {
      const word = 2 * patch + (index >> 5);
      const near = (this.#borders[word] as number) | (this.#cells[word] as number);
      found |= (this.#cells[2 * patch + half] as number) & -((near >>> index) & 1);
    }
    return found;
  }

  #add(left: number, right: number, borderLeft: number, borderRight: number): void {
    const size = countCells(left, right);
    const patch = this.count++;
    this.#sizes[patch] = size;
    this.#cells[2 * patch] = left;
    this.#cells[2 * patch + 1] = right;
    this.#borders[2 * patch] = borderLeft;
    this.#borders[2 * patch + 1] = borderRight;
    this.squares += size * size;
    if (size > this.largest) {
      this.secondLargest = this.largest;
      this.largest = size;
      this.groupLeft = left;
      this.groupRight = right;
    } else if (size > this.secondLargest) this.secondLargest = size;
    if (size === 1) {
      this.singles++;
      return;
    }
    this.matchLeft |= borderLeft;
    this.matchRight |= borderRight;
    if (size < MIN_MATCH) return;
    this.wholeLeft |= left;
    this.wholeRight |= right;
  }

  /** Looks for a larger group among the cells of one half that touch several patches, and returns those cells. */
  #join(half: number): number {
    let once = 0;
    let twice = 0;
    for (let patch = 0; patch < this.count; patch++) {
      const border = this.#borders[2 * patch + half] as number;
      twice |= once & border;
      once |= border;
    }
    const joined = this.#joined;
    for (let rest = twice; rest !== 0; rest &= rest - 1) joined[31 - Math.clz32(rest & -rest)] = 1;
    let best = -1;
    for (let patch = 0; patch < this.count; patch++) {
      for (let rest = (this.#borders[2 * patch + half] as number) & twice; rest !== 0; rest &= rest - 1) {
        const bit = 31 - Math.clz32(rest & -rest);
        const size = (joined[bit] as number) + (this.#sizes[patch] as number);
        joined[bit] = size;
        if (size <= this.group) continue;
        this.group = size;
        best = bit;
      }
    }
    if (best >= 0) {
      this.groupLeft = this.around(32 * half + best, 0);
      this.groupRight = this.around(32 * half + best, 1);
    }
    return twice;
  }
}
