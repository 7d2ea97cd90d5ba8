import { at } from '../../../core/arrays.ts';
import { Position } from '../../../core/position.ts';
import { colourMatch } from '../../../games/colour-match/game.ts';
import { formatDate, t } from '../../../messages/translator.ts';
import { medalFor, storedPar } from '../../../session/par.ts';
import { dailyDate } from '../../../storage/daily.ts';
import { isFirstTry, type Save } from '../../../storage/saves.ts';

const BARS = '▁▂▃▄▅▆▇█';
const CUBES_PER_BAR = 2;

/** A daily puzzle's result to share: the score, and a bar for each move. It names no cell and no colour. */
export function dailyResult(save: Save): string[] | null {
  const date = dailyDate(save);
  if (!date) return null;
  const position = Position.of(colourMatch, save);
  const bars = position.seenBy(0).map((event) => {
    if (event.kind !== 'cleared') return event.kind === 'missed' ? '×' : '';
    const height = Math.floor((event.cells.length - 3) / CUBES_PER_BAR);
    return event.by === 'power' ? '*' : BARS.charAt(Math.min(height, BARS.length - 1));
  });
  const points = at(position.outcome().scores, 0);
  const medal = medalFor(points, storedPar(save)) ?? 'none';
  const caveat = save.assisted ? 'assisted' : isFirstTry(save) ? 'none' : 'unranked';
  return [t('colourMatch.daily.result', { date: formatDate(date), points, medal, caveat }), bars.join('')];
}
