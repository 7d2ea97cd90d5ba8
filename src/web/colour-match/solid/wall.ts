import { Scene, setConsoleFunction, WebGLRenderer } from 'three';
import { type Board, type Cell, cellAt, LETTERS } from '../../../colour-match/board.ts';
import type { ColourMatchEvent } from '../../../colour-match/events.ts';
import { Emitter } from '../../../engine/emitter.ts';
import { at, clamp } from '../../../engine/lists.ts';
import { mayAnimate } from '../../platform/motion.ts';
import type { Spot } from '../labels.tsx';
import { clearing, type Dance, entrance, miss, stillness } from './choreography.ts';
import { Cubes } from './cubes.ts';
import { Viewpoint } from './viewpoint.ts';

/** The selected cube, and the group of `colour` that the move there would take. */
interface Marks {
  readonly selected: number;
  readonly group: readonly number[];
  readonly colour: number;
}

/** How far cubes stand out of the wall, and how fast they get there, in cubes a second. */
const LIFT = { selected: 0.48, group: 0.26, speed: 6 };
const MOST_PIXELS_A_POINT = 3;
const NO_BOARD: Board = { width: 0, height: 0, cubes: [] };

/** The wall of cubes in WebGL. It draws only while something moves, and has news when its picture has shifted or gone. */
export class Wall extends Emitter {
  isLost = false;
  readonly #renderer: WebGLRenderer;
  readonly #cubes = new Cubes();
  readonly #scene = new Scene().add(this.#cubes.mesh);
  readonly #viewpoint = new Viewpoint();
  #board = NO_BOARD;
  #dance = stillness(NO_BOARD);
  #danceStart = 0;
  #marks: Marks = { selected: 0, group: [], colour: 0 };
  #lifts: number[] = [];
  #frame: number | null = null;
  #lastDrawn = 0;

  constructor() {
    super();
    const canvas = document.createElement('canvas');
    // Asked for here, since three.js writes to the console where there is none.
    const context = canvas.getContext('webgl2', { antialias: true });
    if (!context) throw new Error('There is no WebGL.');
    setConsoleFunction((level, ...words) => level !== 'log' && console[level](...words));
    this.#renderer = new WebGLRenderer({ canvas, context });
    this.#renderer.setClearColor(0, 0);
    canvas.addEventListener('webglcontextlost', () => this.#setLost(true));
    canvas.addEventListener('webglcontextrestored', () => this.#setLost(false));
  }

  /** Shows a board within an element. Returns the way to leave it. */
  mount(host: HTMLElement, board: Board): () => void {
    host.append(this.#renderer.domElement);
    this.#begin(board, entrance(board));
    const fit = (): void => this.#fit(host);
    const sizes = new ResizeObserver(fit);
    sizes.observe(host);
    const stopWatching = onPixelRatioChange(fit);
    fit();
    return () => {
      sizes.disconnect();
      stopWatching();
    };
  }

  /** Goes to a board by way of the move that made it. Whatever was still moving is cut short. */
  show(board: Board, news: readonly ColourMatchEvent[]): void {
    const before = this.#board;
    const [event] = news;
    if (event?.kind === 'cleared') this.#begin(board, clearing(before, board, event, LETTERS.indexOf(event.colour)));
    else if (event?.kind === 'missed') this.#begin(board, miss(before, board, event.cell));
    else if (String(board.cubes) !== String(before.cubes)) this.#begin(board, stillness(board));
  }

  mark(marks: Marks): void {
    if (JSON.stringify(marks) === JSON.stringify(this.#marks)) return;
    this.#marks = marks;
    this.#wake();
  }

  locate(cell: Cell): Spot {
    return this.#viewpoint.locate(cell);
  }

  cellUnder({ clientX, clientY }: MouseEvent): Cell | null {
    const { x, y, width, height } = this.#renderer.domElement.getBoundingClientRect();
    return this.#viewpoint.cellAt({ x: (clientX - x) / width, y: (clientY - y) / height }, this.#board);
  }

  #begin(board: Board, dance: Dance): void {
    this.#board = board;
    this.#dance = mayAnimate() ? dance : stillness(board);
    this.#danceStart = performance.now();
    this.#lifts = board.cubes.map(() => 0);
    this.#wake();
  }

  #fit({ clientWidth: width, clientHeight: height }: HTMLElement): void {
    if (width === 0 || height === 0) return;
    this.#renderer.setDrawingBufferSize(width, height, Math.min(devicePixelRatio, MOST_PIXELS_A_POINT));
    this.#viewpoint.frame(this.#board, width / height);
    // Resizing has wiped the canvas, and waiting for the next frame would show as a flicker.
    this.#draw();
    this.emit();
  }

  #setLost(isLost: boolean): void {
    this.isLost = isLost;
    this.#wake();
    this.emit();
  }

  #wake(): void {
    if (this.#frame !== null) return;
    this.#lastDrawn = performance.now();
    this.#frame = requestAnimationFrame(() => {
      this.#frame = null;
      this.#draw();
    });
  }

  #draw(): void {
    if (this.isLost) return;
    const now = performance.now();
    const time = (now - this.#danceStart) / 1000;
    const isDancing = time < this.#dance.duration;
    const poses = isDancing ? this.#dance.posesAt(time) : stillness(this.#board).posesAt(0);
    // A group is shown once all has landed, and the selection as soon as its own cube has.
    const { selected, colour } = this.#marks;
    const hasLanded = Math.round(poses[selected]?.y ?? -1) === cellAt(this.#board, selected).row;
    const marks = { selected: hasLanded ? selected : null, group: new Set(isDancing ? [] : this.#marks.group) };
    const isLifting = this.#lift(marks, mayAnimate() ? (LIFT.speed * (now - this.#lastDrawn)) / 1000 : 1);

    const cubes = this.#cubes;
    cubes.clear();
    for (let column = 0; column < this.#board.width; column++) cubes.addPlinth(column);
    for (const [index, pose] of poses.entries()) {
      pose.z += this.#lifts[index] ?? 0;
      cubes.addCube(pose);
      if (index === marks.selected) cubes.addSelection(pose);
      else if (marks.group.has(index)) cubes.addGlow(pose, colour);
    }
    this.#renderer.render(this.#scene, this.#viewpoint.camera);
    this.#lastDrawn = now;
    if (isDancing || isLifting) this.#wake();
  }

  /** Moves each cube by at most `step` towards where it should stand. Returns whether any has further to go. */
  #lift({ selected, group }: { selected: number | null; group: ReadonlySet<number> }, step: number): boolean {
    const wanted = this.#lifts.map((_, index) => {
      if (index === selected) return LIFT.selected;
      return group.has(index) ? LIFT.group : 0;
    });
    this.#lifts = this.#lifts.map((lift, index) => clamp(at(wanted, index), lift - step, lift + step));
    return this.#lifts.some((lift, index) => lift !== wanted[index]);
  }
}

/** Zooming, or moving to another screen, changes the ratio without always changing any element's size. */
function onPixelRatioChange(listener: () => void): () => void {
  const watch = new AbortController();
  const awaitChange = (): void => {
    const changed = (): void => {
      listener();
      awaitChange();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener('change', changed, { once: true, signal: watch.signal });
  };
  awaitChange();
  return () => watch.abort();
}

let wall: Wall | undefined;

/** One wall serves every game, since a browser allows few WebGL contexts and frees them late. Throws without WebGL. */
export function sharedWall(): Wall {
  // A context that was never given back is not waited for.
  if (!wall || wall.isLost) wall = new Wall();
  return wall;
}
