// Preloaded into the built program by code-cache.ts. It poses as a terminal, and at the first frame stores the main
// chunk's code cache again, now with every function that has run.
const { readdirSync, writeFileSync } = require('node:fs');
const { Script } = require('node:vm');

const FRAME_END = '\x1b[?2026l';
const cache = readdirSync('dist').find((file) => /^main.*\.cache$/.test(file));

let main;
const { runInThisContext } = Script.prototype;
Script.prototype.runInThisContext = function (...args) {
  main ??= this;
  return runInThisContext.apply(this, args);
};

Object.assign(process.stdin, { isTTY: true, setRawMode: () => process.stdin });
Object.assign(process.stdout, {
  isTTY: true,
  write(text) {
    if (!text.includes(FRAME_END)) return true;
    writeFileSync(`dist/${cache}`, main.createCachedData());
    process.exit(0);
  },
});
