import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { qrRows } from '../../online/client/qr.ts';
import type { RoomClient } from '../../online/client/room-client.ts';
import { LOCAL_ONLY } from '../../online/client/words.ts';
import { isLocalOnly } from '../../online/link.ts';
import { Copyable } from '../ui/copyable.tsx';

const MARGIN = 3;

function QrCode({ link }: { link: string }): JSX.Element {
  const { size, path } = useMemo(() => {
    const rows = qrRows(link, MARGIN);
    const squares = rows.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])));
    return { size: rows.length, path: squares.join('') };
  }, [link]);
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link as a QR code">
      <path d={path} />
    </svg>
  );
}

/** The room's code, link and QR code. */
export function Invitation({ client: { link, room } }: { client: RoomClient }): JSX.Element {
  const isLocal = isLocalOnly(link);
  return (
    <div class="invitation">
      <div class="passes">
        {!isLocal && <QrCode link={link} />}
        <p>
          <small>{isLocal ? 'Room code' : 'Scan to join, or use the code'}</small>
          <strong>{room.code}</strong>
          {isLocal && <small>{LOCAL_ONLY}</small>}
        </p>
      </div>
      <Copyable label="Link" text={link} />
    </div>
  );
}
