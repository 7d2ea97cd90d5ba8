import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { localDate, resultOf, variantOf } from '../../controls/summaries.ts';
import { HueboxError } from '../../engine/errors.ts';
import { findGame } from '../../games/catalog.ts';
import { listSaves, PAST_GAMES_KEPT, removeSave, type Save } from '../../storage/saves.ts';
import { library } from '../platform/library.ts';
import { downloadRecord, readRecordFile } from '../platform/record-files.ts';
import { gameAddress, replayAddress } from '../shell/game-addresses.ts';
import { navigate } from '../shell/router.ts';
import { Confirmation } from '../ui/dialog.tsx';
import { useOtherTabs } from '../ui/hooks.ts';
import { Icon, IconButton } from '../ui/icons.tsx';
import { Page } from '../ui/page.tsx';
import { Problem } from '../ui/problem.tsx';

export function PastGames(): JSX.Element {
  useOtherTabs();
  const [doomed, setDoomed] = useState<Save | null>(null);
  const saves = listSaves(library.shelf);

  function remove({ id }: Save): void {
    removeSave(library.shelf, id);
    setDoomed(null);
  }

  return (
    <Page title="Past games">
      <Import />
      {saves.length === 0 ? (
        <p class="tile">Games that you play are kept here.</p>
      ) : (
        <ul class="tile rows">
          {saves.map((save) => (
            <PastGame key={save.id} save={save} onDelete={() => setDoomed(save)} />
          ))}
        </ul>
      )}
      <small>
        The last {PAST_GAMES_KEPT} finished games are kept, with every unfinished game and every high score.
      </small>
      {doomed && (
        <Confirmation
          title="Delete this game?"
          yes="Delete"
          onYes={() => remove(doomed)}
          onClose={() => setDoomed(null)}
        >
          {findGame(doomed.game).title}, {resultOf(doomed)}. It cannot be brought back.
        </Confirmation>
      )}
    </Page>
  );
}

function PastGame({ save, onDelete }: { save: Save; onDelete(): void }): JSX.Element {
  const name = `${findGame(save.game).title}: ${resultOf(save)}`;
  return (
    <li>
      <a href={save.outcome ? replayAddress(save.id) : gameAddress(save.id)}>
        <Icon name={save.outcome ? 'eye' : 'play'} />
        <span>
          <span class="unseen">{save.outcome ? 'Replay' : 'Play on with'} </span>
          {name}{' '}
          <small>
            {localDate(save.date)} · {variantOf(save)}
          </small>
        </span>
      </a>
      <IconButton icon="download" label={`Export ${name}`} onPress={() => downloadRecord(save)} />
      <IconButton icon="bin" label={`Delete ${name}`} onPress={onDelete} />
    </li>
  );
}

function Import(): JSX.Element {
  const [problem, setProblem] = useState('');

  async function open(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    if (!file) return;
    try {
      navigate(replayAddress(library.adopt(await readRecordFile(file)).id));
    } catch (error) {
      if (!(error instanceof HueboxError)) throw error;
      setProblem(error.message);
    }
    // So that the same file, once mended, can be chosen again.
    input.value = '';
  }

  return (
    <div class="stack">
      <label class="button">
        Import a record…
        <input class="unseen" type="file" onChange={(event) => open(event.currentTarget)} />
      </label>
      <Problem text={problem} />
    </div>
  );
}
