import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { format, t } from '../../../messages/translator.ts';
import { isLocalOnly } from '../../../online/link.ts';
import { qrRows } from '../../shared/online/qr.ts';
import type { RoomClient } from '../../shared/online/room-client.ts';
import { LOCAL_ONLY } from '../../shared/online/text.ts';
import { Copyable } from '../components/copyable.tsx';

const MARGIN = 3;

function QrCode({ link }: { link: string }): JSX.Element {
  const { size, path } = useMemo(() => {
    const rows = qrRows(link, MARGIN);
    const squares = rows.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])));
    return { size: rows.length, path: squares.join('') };
  }, [link]);
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t('web.invitation.qr')}>
      <path d={path} />
    </svg>
  );
}

/** The room's code, with a QR code if another device could open the link. */
export function RoomCode({ client: { link, room } }: { client: RoomClient }): JSX.Element {
  const isLocal = isLocalOnly(link);
  return (
    <div class="room-code">
      {!isLocal && <QrCode link={link} />}
      <p>
        <small>{isLocal ? t('web.invitation.code') : t('web.invitation.scan')}</small>
        <strong>{room.code}</strong>
        {isLocal && <small>{format(LOCAL_ONLY)}</small>}
      </p>
    </div>
  );
}

export function Invitation({ client }: { client: RoomClient }): JSX.Element {
  return (
    <div class="invitation">
      <RoomCode client={client} />
      <Copyable label={t('web.invitation.link')} text={client.link} />
    </div>
  );
}
