import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Game } from '../../../core/game.ts';
import type { Options } from '../../../core/options.ts';
import type { GameRecord } from '../../../core/record.ts';
import { presetName, rulesInForce } from '../../../messages/game-text.ts';
import { t } from '../../../messages/translator.ts';
import { profile } from '../../../platform/browser/profile.ts';
import type { Table } from '../../../session/table.ts';
import { reviewFindings } from '../../shared/review.ts';
import { Dialog } from '../components/dialog.tsx';
import { PaceField, SwitchField } from '../components/fields.tsx';
import { useAsync, useSettings } from '../components/hooks.ts';
import { mistakeAddress, replayAddress } from '../shell/router.ts';

export function RuleList({ game, options }: { game: Game; options: Options }): JSX.Element {
  return (
    <ul class="bullets">
      {rulesInForce(game, options).map(({ text, changed }) => (
        <li key={text}>
          {text} {changed && <span class="tag">{t('web.changed')}</span>}
        </li>
      ))}
    </ul>
  );
}

export function RulesDialog({ table: { game, snapshot }, onClose }: { table: Table; onClose(): void }): JSX.Element {
  const { options } = snapshot.view;
  return (
    <Dialog title={t('web.play.rulesTitle', { preset: presetName(game, options.preset) })} onClose={onClose}>
      <RuleList game={game} options={options} />
    </Dialog>
  );
}

interface MenuProps {
  readonly table: Table;
  onRestart?(): void;
  onLeave(): void;
  onClose(): void;
}

export function MenuDialog({ table, onRestart, onLeave, onClose }: MenuProps): JSX.Element {
  const [{ muted }, change] = useSettings();
  const { pace } = table.snapshot;
  return (
    <Dialog title={t('web.play.menu')} onClose={onClose}>
      <div class="fields">
        <SwitchField label={t('web.settings.sound')} isOn={!muted} onChange={(isOn) => change({ muted: !isOn })} />
        {pace !== undefined && <PaceField pace={pace} onChange={(newPace) => table.setPace?.(newPace)} />}
      </div>
      <div class="buttons">
        {onRestart && (
          <button type="button" class="button" onClick={onRestart}>
            {t('ui.play.newGame')}
          </button>
        )}
        <button type="button" class="button" onClick={onLeave}>
          {t('web.leave')}
        </button>
      </div>
    </Dialog>
  );
}

interface ReviewProps {
  readonly record: GameRecord;
  readonly seats: readonly number[];
  readonly saveId: string | undefined;
  readonly isInReplay?: boolean;
  onClose(): void;
}

export function ReviewDialog({ record, seats, saveId, isInReplay, onClose }: ReviewProps): JSX.Element {
  const [progress, setProgress] = useState(0);
  const findings = useAsync(() =>
    reviewFindings(profile.platform.runTask, record, seats, (done, total) => setProgress(done / (total || 1))),
  );
  return (
    <Dialog title={t('ui.play.review')} onClose={onClose}>
      <small>{t('web.review.basis')}</small>
      {!findings && <progress value={progress} aria-label={t('ui.review.working')} />}
      <ul class="bullets" aria-live="polite">
        {(findings ?? [{ text: t('ui.review.working') }]).map(({ text, move, better }) => (
          <li key={text}>
            {text}{' '}
            {saveId && move && better && (
              <a href={mistakeAddress(saveId, move, better)} onClick={onClose}>
                {t('web.review.position')}
              </a>
            )}
          </li>
        ))}
      </ul>
      {saveId && !isInReplay && (
        <a class="button" href={replayAddress(saveId)}>
          {t('web.review.replay')}
        </a>
      )}
    </Dialog>
  );
}
