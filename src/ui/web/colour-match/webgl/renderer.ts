import { Scene, setConsoleFunction, WebGLRenderer } from 'three';
import { at, clamp } from '../../../../core/arrays.ts';
import { Emitter } from '../../../../core/emitter.ts';
import { type Board, type Cell, cellAt, LETTERS } from '../../../../games/colour-match/rules/board.ts';
import type { ColourMatchEvent } from '../../../../games/colour-match/rules/state.ts';
import { mayAnimate } from '../../play/effects.ts';
import type { Point } from '../score-labels.tsx';
import { type BoardAnimation, clearAnimation, introAnimation, missAnimation, noAnimation } from './animations.ts';
import { BoardCamera } from './camera.ts';
import { CubeMesh } from './cube-mesh.ts';

/** The selected cube, and the group of `colour` that a move there would clear. */
interface Highlights {
  readonly selected: number;
  readonly group: readonly number[];
  readonly colour: number;
}

/** How far highlighted cubes are raised towards the camera, in cubes, and how fast, in cubes per second. */
const LIFT = { selected: 0.48, group: 0.26, speed: 6 };
const MAX_PIXEL_RATIO = 3;
const NO_BOARD: Board = { width: 0, height: 0, cubes: [] };

/** Draws the board with WebGL, only while something moves. Emits on a resize, and when the context is lost or restored. */
export class BoardRenderer extends Emitter {
  isLost = false;
  readonly #renderer: WebGLRenderer;
  readonly #cubes = new CubeMesh();
  readonly #scene = new Scene().add(this.#cubes.mesh);
  readonly #view = new BoardCamera();
  #board = NO_BOARD;
  #animation = noAnimation(NO_BOARD);
  #animationStart = 0;
  #highlights: Highlights = { selected: 0, group: [], colour: 0 };
  #lifts: number[] = [];
  #frame: number | null = null;
  #lastDrawn = 0;

  constructor() {
    super();
    const canvas = document.createElement('canvas');
    // Created here, since three.js logs an error to the console when it cannot create one.
    const context = canvas.getContext('webgl2', { antialias: true });
    if (!context) throw new Error('There is no WebGL.');
    setConsoleFunction((level, ...words) => level !== 'log' && console[level](...words));
    this.#renderer = new WebGLRenderer({ canvas, context });
    this.#renderer.setClearColor(0, 0);
    canvas.addEventListener('webglcontextlost', () => this.#setLost(true));
    canvas.addEventListener('webglcontextrestored', () => this.#setLost(false));
  }

  /** Shows a board inside `host`. Returns a clean-up function. */
  mount(host: HTMLElement, board: Board): () => void {
    host.append(this.#renderer.domElement);
    this.#play(board, introAnimation(board));
    const fit = (): void => this.#fit(host);
    const observer = new ResizeObserver(fit);
    observer.observe(host);
    const stopWatching = onPixelRatioChange(fit);
    fit();
    return () => {
      observer.disconnect();
      stopWatching();
    };
  }

  /** Animates to `board` from the events of its move, replacing any running animation. */
  show(board: Board, events: readonly ColourMatchEvent[]): void {
    const before = this.#board;
    const [event, ...others] = events.filter(({ kind }) => kind !== 'ended');
    // An update from a room can bring several moves at once.
    if (others.length > 0) this.#play(board, noAnimation(board));
    else if (event?.kind === 'cleared')
      this.#play(board, clearAnimation(before, board, event, LETTERS.indexOf(event.colour)));
    else if (event?.kind === 'missed') this.#play(board, missAnimation(before, board, event.cell));
    else if (String(board.cubes) !== String(before.cubes)) this.#play(board, noAnimation(board));
  }

  highlight(highlights: Highlights): void {
    if (JSON.stringify(highlights) === JSON.stringify(this.#highlights)) return;
    this.#highlights = highlights;
    this.#requestFrame();
  }

  locate(cell: Cell, lift?: number): Point {
    return this.#view.locate(cell, lift);
  }

  cellUnder({ clientX, clientY }: MouseEvent): Cell | null {
    const { x, y, width, height } = this.#renderer.domElement.getBoundingClientRect();
    return this.#view.cellAt({ x: (clientX - x) / width, y: (clientY - y) / height }, this.#board);
  }

  #play(board: Board, animation: BoardAnimation): void {
    this.#board = board;
    this.#animation = mayAnimate() ? animation : noAnimation(board);
    this.#animationStart = performance.now();
    this.#lifts = board.cubes.map(() => 0);
    this.#requestFrame();
  }

  #fit({ clientWidth: width, clientHeight: height }: HTMLElement): void {
    if (width === 0 || height === 0) return;
    this.#renderer.setDrawingBufferSize(width, height, Math.min(devicePixelRatio, MAX_PIXEL_RATIO));
    this.#view.frame(this.#board, width / height);
    // Resizing clears the canvas, so draw now: waiting for the next frame would flicker.
    this.#draw();
    this.emit();
  }

  #setLost(isLost: boolean): void {
    this.isLost = isLost;
    this.#requestFrame();
    this.emit();
  }

  #requestFrame(): void {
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
    const time = (now - this.#animationStart) / 1000;
    const isAnimating = time < this.#animation.duration;
    const poses = isAnimating ? this.#animation.posesAt(time) : noAnimation(this.#board).posesAt(0);
    // The group is highlighted after the animation, and the selection as soon as its cube has landed.
    const { selected, colour } = this.#highlights;
    const hasLanded = Math.round(poses[selected]?.y ?? -1) === cellAt(this.#board, selected).row;
    const highlights = {
      selected: hasLanded ? selected : null,
      group: new Set(isAnimating ? [] : this.#highlights.group),
    };
    const isLifting = this.#lift(highlights, mayAnimate() ? (LIFT.speed * (now - this.#lastDrawn)) / 1000 : 1);

    const cubes = this.#cubes;
    cubes.clear();
    for (let column = 0; column < this.#board.width; column++) cubes.addBase(column);
    for (const [index, pose] of poses.entries()) {
      pose.z += this.#lifts[index] ?? 0;
      if (pose.size <= 0) continue;
      cubes.addCube(pose);
      if (index === highlights.selected) cubes.addSelection(pose);
      else if (highlights.group.has(index)) cubes.addGlow(pose, colour);
    }
    this.#renderer.render(this.#scene, this.#view.camera);
    this.#lastDrawn = now;
    if (isAnimating || isLifting) this.#requestFrame();
  }

  /** Moves each cube by at most `step` towards its target height. Returns whether any has not reached it. */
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
  const controller = new AbortController();
  const awaitChange = (): void => {
    const changed = (): void => {
      listener();
      awaitChange();
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener('change', changed, { once: true, signal: controller.signal });
  };
  awaitChange();
  return () => controller.abort();
}

let shared: BoardRenderer | undefined;

/** One renderer serves every game, since a browser allows few WebGL contexts and frees them late. Throws without WebGL. */
export function sharedRenderer(): BoardRenderer {
  // Replace a renderer whose context has not been restored.
  if (!shared || shared.isLost) shared = new BoardRenderer();
  return shared;
}
