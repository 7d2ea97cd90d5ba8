import type { App } from '../app.ts';
export function hostFromMenu(_app: App): void {}
export function joinFromMenu(_app: App): void {}
