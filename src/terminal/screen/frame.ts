import type { Canvas, Rect } from './canvas.ts';

type Handler = () => void;

/**
 * One frame: what is drawn, and what keys and clicks do while it is shown.
 * Scenes declare both together, so a key works exactly when it is on screen.
 */
export class Frame {
  readonly canvas: Canvas;
  readonly area: Rect;
  #keys = new Map<string, Handler>();
  #hotspots: { rect: Rect; handler: Handler }[] = [];
  #typing: ((character: string) => void) | null = null;

  constructor(canvas: Canvas) {
    this.canvas = canvas;
    this.area = { x: 0, y: 0, width: canvas.width, height: canvas.height };
  }

  onKey(keys: string | readonly string[], handler: Handler): void {
    for (const key of typeof keys === 'string' ? [keys] : keys) this.#keys.set(key, handler);
  }

  /** Of overlapping spots, the later is on top. */
  onClick(rect: Rect, handler: Handler): void {
    this.#hotspots.push({ rect, handler });
  }

  onTyping(handler: (character: string) => void): void {
    this.#typing = handler;
  }

  /** What is drawn next is a dialog: nothing behind it answers. */
  takeOver(): void {
    this.#keys = new Map();
    this.#hotspots = [];
    this.#typing = null;
  }

  /** Whether a key would be text in a field. */
  types(key: string): boolean {
    return this.#typing !== null && [...key].length === 1;
  }

  press(key: string): void {
    if (this.types(key)) this.#typing?.(key);
    else this.#keys.get(key.toLowerCase())?.();
  }

  click(x: number, y: number): void {
    const isHit = ({ rect }: { rect: Rect }): boolean =>
      x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
    this.#hotspots.findLast(isHit)?.handler();
  }
}
