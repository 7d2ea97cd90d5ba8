import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CUBE_HUES } from '../../controls/palette.ts';
import { LEVELS, type Level } from '../../engine/bot.ts';
import { at } from '../../engine/lists.ts';
import type { RoomClient } from '../../online/client/room-client.ts';
import { nameOf, removalQuestion, tagsOf } from '../../online/client/words.ts';
import type { RoomSeat } from '../../online/protocol.ts';
import { Confirmation, Dialog } from '../ui/dialog.tsx';
import { IconButton } from '../ui/icons.tsx';
import { Problem } from '../ui/problem.tsx';
import { paintedIn } from '../ui/shapes.tsx';
import { checkedName, NameInput, useAttempt } from './forms.tsx';

interface RowProps {
  readonly sitter: RoomSeat;
  readonly seat: number | null;
  readonly tags: readonly string[];
  readonly children: ComponentChildren;
}

function Row({ sitter: { name, bot, absence }, seat, tags, children }: RowProps): JSX.Element {
  const hue = seat === null || bot ? undefined : paintedIn(at(CUBE_HUES, seat % CUBE_HUES.length));
  return (
    <li class={absence ? 'away' : undefined}>
      <span class="block" style={hue} aria-hidden="true">
        {[...name][0]?.toUpperCase()}
      </span>
      <p class="who">
        <strong>{name}</strong> <small>{tags.join(', ')}</small>
      </p>
      {children}
    </li>
  );
}

/** The seats in order of play, then the spectators, each with what the reader can do about it. */
export function People({ client }: { client: RoomClient }): JSX.Element {
  const { room, isHost } = client;
  const [asked, setAsked] = useState<number | null>(null);
  const close = (): void => setAsked(null);
  const isLobby = room.stage === 'lobby';
  const sit = (seat: number | null) => () => void client.request('sit', { seat });

  function actions({ member, name, bot }: RoomSeat, seat: number | null): ComponentChildren {
    if (member !== undefined && member !== room.you) {
      return isHost && <IconButton icon="close" label={`Remove ${name}`} onPress={() => setAsked(member)} />;
    }
    if (!isLobby) return null;
    if (bot && seat !== null) {
      return (
        <>
          {isHost && <LevelChoice client={client} seat={seat} level={bot} />}
          <IconButton icon="sit" label={`Take seat ${seat + 1}`} onPress={sit(seat)} />
        </>
      );
    }
    return (
      <>
        <IconButton icon="pencil" label="Change your name" onPress={() => setAsked(room.you)} />
        {seat !== null && <IconButton icon="eye" label="Watch instead" onPress={sit(null)} />}
      </>
    );
  }

  function remove(member: number): void {
    close();
    void client.request('remove', { member });
  }

  return (
    <>
      <ul class="people" aria-label="Seats and spectators">
        {room.seats.map((sitter, seat) => (
          <Row
            key={seat}
            sitter={sitter}
            seat={seat}
            tags={sitter.bot && isHost && isLobby ? ['computer'] : tagsOf(room, sitter)}
          >
            {actions(sitter, seat)}
          </Row>
        ))}
        {room.spectators.map((sitter) => (
          <Row key={`watching ${sitter.member}`} sitter={sitter} seat={null} tags={tagsOf(room, sitter)}>
            {actions(sitter, null)}
          </Row>
        ))}
      </ul>
      {asked === room.you && <RenameDialog client={client} onClose={close} />}
      {asked !== null && asked !== room.you && (
        <Confirmation title="Remove from the room" yes="Remove" onYes={() => remove(asked)} onClose={close}>
          {removalQuestion(nameOf(room, asked))}
        </Confirmation>
      )}
    </>
  );
}

function LevelChoice({ client, seat, level }: { client: RoomClient; seat: number; level: Level }): JSX.Element {
  return (
    <select
      aria-label={`Computer in seat ${seat + 1}`}
      value={level}
      onChange={(event) => void client.request('computer', { seat, bot: event.currentTarget.value as Level })}
    >
      {LEVELS.map((one) => (
        <option key={one}>{one}</option>
      ))}
    </select>
  );
}

function RenameDialog({ client, onClose }: { client: RoomClient; onClose(): void }): JSX.Element {
  const [name, setName] = useState(nameOf(client.room, client.room.you));
  const [problem, attempt] = useAttempt();
  const rename = attempt(() => client.rename(checkedName(name)).then(onClose));
  return (
    <Dialog title="Change your name" onClose={onClose}>
      <form class="stack" onSubmit={rename}>
        <NameInput name={name} onChange={setName} />
        <Problem text={problem} />
        <button type="submit" class="button primary">
          Done
        </button>
      </form>
    </Dialog>
  );
}
