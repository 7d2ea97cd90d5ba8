import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { dailyResult } from '../../controls/colour-match/daily-result.ts';
import { sameDealLink } from '../../controls/game-link.ts';
import { parOf } from '../../controls/review.ts';
import { standingOf, variantOf } from '../../controls/summaries.ts';
import type { Save } from '../../storage/saves.ts';
import { library } from '../platform/library.ts';
import { downloadRecord } from '../platform/record-files.ts';
import { PlayScreen } from '../play/play-screen.tsx';
import { addressOf, gameAddress } from '../shell/game-addresses.ts';
import { absolute, HOME, navigate, redirect, rename } from '../shell/router.ts';
import { Copyable } from '../ui/copyable.tsx';
import { useOwned, useResult, useUpdates } from '../ui/hooks.ts';

/** A game on this device, saved after every move. */
export function LocalGame({ save: first }: { save: Save }): JSX.Element {
  const sitting = useOwned(() => library.open(first));
  useUpdates(sitting.table);
  const save = sitting.save();
  // A game that also went on in another tab becomes a copy, with an id of its own. One that is only watched is not saved.
  const address = sitting.table.snapshot.ownSeats.length > 0 ? gameAddress(save.id) : `#/setup/${save.game}`;
  useLayoutEffect(() => rename(address), [address]);
  useLayoutEffect(() => {
    addEventListener('pagehide', sitting.confirm);
    return () => removeEventListener('pagehide', sitting.confirm);
  }, [sitting]);
  const startAnother = (): void => redirect(addressOf(library.again(save)));
  return (
    <PlayScreen
      table={sitting.table}
      note={`${save.assisted ? 'assisted, ' : ''}${variantOf(save)}`}
      saveId={save.outcome && save.id}
      verdict={<Verdict key={save.id} save={save} />}
      share={<Share save={save} />}
      onAgain={startAnother}
      onRestart={startAnother}
      onLeave={() => navigate(HOME)}
    />
  );
}

function Verdict({ save }: { save: Save }): JSX.Element {
  const [standing] = useState(() => standingOf(library.shelf, save));
  const par = useResult(() => parOf(library.platform.think, save));
  return (
    <p class="verdict" role="status">
      <span>{standing}</span> <span>{par}</span>
    </p>
  );
}

function Share({ save }: { save: Save }): JSX.Element {
  const result = dailyResult(save);
  const link = sameDealLink(save);
  return (
    <>
      {result && <Copyable label="Your result, which gives nothing away" text={result.join('\n')} />}
      {link && <Copyable label="A link that gives a friend the same start" text={absolute(link)} />}
      <button type="button" class="button" onClick={() => downloadRecord(save)}>
        Export the record
      </button>
    </>
  );
}
