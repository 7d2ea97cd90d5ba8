import { existsSync, readFileSync } from 'node:fs';
import { fileWith } from './records.ts';

/** A bot module that logs each question and its process's id. `body` has `question` and may return a move first. */
export function loggingBot(body = '', moreExports = '') {
  const path = fileWith(
    `import { appendFileSync, existsSync } from 'node:fs';
    export default async function choose(question) {
      appendFileSync(import.meta.filename + '.log', JSON.stringify({ ...question, pid: process.pid }) + '\\n');
      ${body}
      const { legal, onTurn } = question;
      return legal.find((move) => /call|catch/.test(move)) ?? (onTurn ? legal[0] : null);
    }
    ${moreExports}`,
    'mine.mjs',
  );
  const lines = () => (existsSync(`${path}.log`) ? readFileSync(`${path}.log`, 'utf8').split('\n').slice(0, -1) : []);
  return { path, questions: () => lines().map((line) => JSON.parse(line)) };
}

/** For `loggingBot`: it asks for new events only, and logs each result as it does a question. */
export const LEARNER = `export const newEventsOnly = true;
  export const onOutcome = (result) => appendFileSync(import.meta.filename + '.log', JSON.stringify(result) + '\\n');`;

/** The round's events, as a bot that gets only new ones puts them together. */
export function joinedEvents(messages) {
  return messages.reduce((all, { events, eventsFrom = 0 }) => [...all.slice(0, eventsFrom), ...events], []);
}

/** False too for a process that has ended and waits for a parent to collect it. */
export function isRunning(pid: number) {
  try {
    process.kill(pid, 0);
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}
