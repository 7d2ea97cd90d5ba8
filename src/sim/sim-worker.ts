export { playBatch as default } from './play.ts';
