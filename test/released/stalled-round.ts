import { checkRecord, positionOf } from '../../src/games/list.ts';
import { releasedLibrary } from './build.ts';

const OPTIONS = { preset: 'official', target: 0, players: 10, handSize: 10, draw: 'until-playable', playDrawn: 'must' };
const MOVES = 2000;

let cached: ReturnType<typeof play> | undefined;

/** A round that the release's `easy` bots play for ever, and the number of moves after which `end` is legal now. */
export function stalledRound() {
  cached ??= play();
  return cached;
}

function play() {
  const old = releasedLibrary();
  const game = old.startGame('last-card', { seed: 's872', options: OPTIONS });
  for (let count = 0; count < MOVES; count++) game.play(old.askBot(game, 'easy'));
  const record = JSON.parse(old.writeRecord(game));
  const position = positionOf(checkRecord(record), 0);
  const stalledAt = record.moves.findIndex((move) => {
    if (position.legalTexts().includes(`${position.turn} end`)) return true;
    position.play(move);
    return false;
  });
  return { record, stalledAt };
}
