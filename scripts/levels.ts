// `npm run levels` proves every level's par. `npm run levels -- make` writes the levels anew.

import { writeFileSync } from 'node:fs';
import { makeLevels } from './levels/make.ts';
import { fewestMoves } from './levels/prove.ts';

const FILE = 'src/games/colour-match/levels/levels.json';

function make(): void {
  const levels = makeLevels(({ board, queue, par }, number) =>
    console.log(`${number}: ${board}, ${queue}, par ${par}`),
  );
  writeFileSync(FILE, `[\n${levels.map((level) => `  ${JSON.stringify(level)}`).join(',\n')}\n]\n`);
}

async function prove(): Promise<void> {
  const { LEVELS } = await import('../src/games/colour-match/levels/list.ts');
  const wrong = LEVELS.filter((level, index) => {
    const fewest = fewestMoves(level);
    console.log(`Level ${index + 1}: par ${level.par}, fewest moves ${fewest}`);
    return fewest !== level.par;
  });
  console.log(`${LEVELS.length - wrong.length} proved, ${wrong.length} wrong`);
  process.exitCode = wrong.length === 0 ? 0 : 1;
}

if (process.argv[2] === 'make') make();
else await prove();
