import type { JSX } from 'preact';
import { findingsOf } from '../../controls/review.ts';
import { rulesInForce } from '../../controls/rules-in-force.ts';
import type { Game } from '../../engine/game.ts';
import type { Options } from '../../engine/options.ts';
import type { GameRecord } from '../../engine/record.ts';
import type { Table } from '../../table/table.ts';
import { library } from '../platform/library.ts';
import { mistakeAddress, replayAddress } from '../shell/game-addresses.ts';
import { Dialog } from '../ui/dialog.tsx';
import { PaceField, SwitchField } from '../ui/fields.tsx';
import { useResult } from '../ui/hooks.ts';
import { useSettings } from '../ui/use-settings.ts';

export function RuleList({ game, options }: { game: Game; options: Options }): JSX.Element {
  return (
    <ul class="sentences">
      {rulesInForce(game, options).map(({ text, changed }) => (
        <li key={text}>
          {text} {changed && <span class="tag">changed</span>}
        </li>
      ))}
    </ul>
  );
}

export function RulesDialog({ table: { game, snapshot }, onClose }: { table: Table; onClose(): void }): JSX.Element {
  const { options } = snapshot.view;
  return (
    <Dialog title={`The rules in force: ${options.preset}`} onClose={onClose}>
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
    <Dialog title="Menu" onClose={onClose}>
      <div class="fields">
        <SwitchField label="Sound" isOn={!muted} onChange={(isOn) => change({ muted: !isOn })} />
        {pace !== undefined && <PaceField pace={pace} onChange={(newPace) => table.setPace?.(newPace)} />}
      </div>
      <div class="buttons">
        {onRestart && (
          <button type="button" class="button" onClick={onRestart}>
            New game
          </button>
        )}
        <button type="button" class="button" onClick={onLeave}>
          Leave
        </button>
      </div>
    </Dialog>
  );
}

interface ReviewProps {
  readonly record: GameRecord;
  readonly seats: readonly number[];
  readonly saveId: string | undefined;
  onClose(): void;
}

export function ReviewDialog({ record, seats, saveId, onClose }: ReviewProps): JSX.Element {
  const findings = useResult(() => findingsOf(library.platform.think, record, seats));
  return (
    <Dialog title="Review" onClose={onClose}>
      <small>Each decision is judged by what you could know at the time.</small>
      <ul class="sentences" aria-live="polite">
        {(findings ?? [{ text: 'Going through the game…' }]).map(({ text, move, better }) => (
          <li key={text}>
            {text} {saveId && move && better && <a href={mistakeAddress(saveId, move, better)}>See the position</a>}
          </li>
        ))}
      </ul>
      {saveId && (
        <a class="button" href={replayAddress(saveId)}>
          Watch the replay
        </a>
      )}
    </Dialog>
  );
}
