// The keys that a room's lobby and its dialog share.

import { t } from '../../../messages/translator.ts';
import type { RoomClient } from '../../shared/online/room-client.ts';
import { tallyText } from '../../shared/tally.ts';
import type { App } from '../app.ts';
import { copyDialog } from '../scenes/share.ts';
import type { Shortcut } from '../widgets.ts';

export function roomShortcuts(app: App, client: RoomClient): Shortcut[] {
  const { spectator, room } = client;
  const wantsSeat = !spectator?.wantsSeat;
  const queue = (): void => void client.request('queue', { wantsSeat });
  const showTally = (): void => app.push(copyDialog(app, t('tally.share'), tallyText(room.tally)));
  return [
    ...(spectator ? [{ key: 'a', label: t('terminal.key.queue', { wantsSeat }), run: queue }] : []),
    ...(room.tally.games > 0 ? [{ key: 't', label: t('terminal.key.tally'), run: showTally }] : []),
  ];
}
