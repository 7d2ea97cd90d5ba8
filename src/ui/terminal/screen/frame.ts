import type { Canvas, Rect } from './canvas.ts';

type Handler = () => void;

const KEY_NAME = /^[a-z-]{2,}$/;

/**
 * One frame's canvas, with its key and click bindings.
 * Scenes declare both together, so a key works exactly when it is on screen.
 */
export class Frame {
  readonly canvas: Canvas;
  readonly area: Rect;
  #keys = new Map<string, Handler>();
  #clickTargets: { rect: Rect; handler: Handler }[] = [];
  #typing: ((character: string) => void) | null = null;

  constructor(canvas: Canvas) {
    this.canvas = canvas;
    this.area = { x: 0, y: 0, width: canvas.width, height: canvas.height };
  }

  onKey(keys: string | readonly string[], handler: Handler): void {
    for (const key of typeof keys === 'string' ? [keys] : keys) this.#keys.set(key, handler);
  }

  /** Where targets overlap, the last one registered wins. */
  onClick(rect: Rect, handler: Handler): void {
    this.#clickTargets.push({ rect, handler });
  }

  onTyping(handler: (character: string) => void): void {
    this.#typing = handler;
  }

  /** Removes all bindings so far, so that a dialog drawn next is modal. */
  clearBindings(): void {
    this.#keys = new Map();
    this.#clickTargets = [];
    this.#typing = null;
  }

  isBound(key: string): boolean {
    return this.#keys.has(key);
  }

  /** Whether the key goes to a text field. */
  isTextInput(key: string): boolean {
    return this.#typing !== null && !KEY_NAME.test(key);
  }

  press(key: string): void {
    this.#keys.get(key)?.();
  }

  /** Puts text in the text field, if there is one. */
  type(text: string): void {
    for (const character of text) this.#typing?.(character);
  }

  click(x: number, y: number): void {
    const isHit = ({ rect }: { rect: Rect }): boolean =>
      x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
    this.#clickTargets.findLast(isHit)?.handler();
  }
}
