import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { range } from '../../../core/arrays.ts';
import { BOT_LEVELS, type BotLevel } from '../../../core/bot.ts';
import { commaList } from '../../../core/message.ts';
import { format, t } from '../../../messages/translator.ts';
import { REACTIONS, type Reaction, type RoomSeat } from '../../../online/protocol.ts';
import { FACE_COUNT } from '../../../session/table.ts';
import type { RoomClient } from '../../shared/online/room-client.ts';
import { nameOf, peopleIn, REACTION_TEXTS, removalQuestion, tagsOf } from '../../shared/online/text.ts';
import { seatKindName } from '../../shared/setup-form.ts';
import { Confirmation, Dialog } from '../components/dialog.tsx';
import { Face } from '../components/face.tsx';
import { FormError } from '../components/fields.tsx';
import { IconButton } from '../components/icons.tsx';
import { checkedName, NameInput, useSubmit } from './forms.tsx';

interface RowProps {
  readonly occupant: RoomSeat;
  readonly tags: readonly string[];
  readonly children: ComponentChildren;
}

function Row({ occupant: { name, face, absence }, tags, children }: RowProps): JSX.Element {
  return (
    <li class={absence ? 'away' : undefined}>
      {face === undefined ? (
        <span class="block" aria-hidden="true">
          {[...name][0]?.toUpperCase()}
        </span>
      ) : (
        <Face face={face} />
      )}
      <p class="person">
        <strong>
          <bdi>{name}</bdi>
        </strong>{' '}
        <small>{format(commaList(tags))}</small>
      </p>
      {children}
    </li>
  );
}

/** The seats in order of play, then the spectators, each with the buttons that apply to it. */
export function People({ client }: { client: RoomClient }): JSX.Element {
  const { room, isHost } = client;
  const [dialogMember, setDialogMember] = useState<number | null>(null);
  const close = (): void => setDialogMember(null);
  const isLobby = room.stage === 'lobby';
  const sit = (seat: number | null) => () => void client.request('sit', { seat });

  function actions({ member, name, bot }: RoomSeat, seat: number | null): ComponentChildren {
    if (member !== undefined && member !== room.you) {
      return (
        isHost && (
          <IconButton icon="close" label={t('web.people.remove', { name })} onPress={() => setDialogMember(member)} />
        )
      );
    }
    if (!isLobby) return null;
    if (bot && seat !== null) {
      return (
        <>
          {isHost && <LevelChoice client={client} seat={seat} level={bot} />}
          <IconButton icon="sit" label={t('web.people.sit', { seat: seat + 1 })} onPress={sit(seat)} />
        </>
      );
    }
    return (
      <>
        <IconButton icon="pencil" label={t('web.people.rename')} onPress={() => setDialogMember(room.you)} />
        {seat !== null && <IconButton icon="eye" label={t('web.people.watch')} onPress={sit(null)} />}
      </>
    );
  }

  function remove(member: number): void {
    close();
    void client.request('remove', { member });
  }

  return (
    <>
      <ul class="people" aria-label={t('web.people.list')}>
        {room.seats.map((occupant, seat) => (
          <Row
            key={seat}
            occupant={occupant}
            tags={occupant.bot && isHost && isLobby ? [t('web.people.computer')] : tagsOf(room, occupant)}
          >
            {actions(occupant, seat)}
            {isHost && isLobby && seat > 0 && (
              <IconButton
                icon="up"
                label={t('web.people.moveUp', { name: occupant.name })}
                onPress={() => void client.moveUp(seat)}
              />
            )}
          </Row>
        ))}
        {room.spectators.map((occupant) => (
          <Row key={`watching ${occupant.member}`} occupant={occupant} tags={tagsOf(room, occupant)}>
            {actions(occupant, null)}
          </Row>
        ))}
        {room.removed.map(({ member, name, face }) => (
          <Row key={`removed ${member}`} occupant={{ name, face, absence: 'away' }} tags={[t('room.tag.removed')]}>
            <button type="button" class="button" onClick={() => void client.request('readmit', { member })}>
              {t('room.readmit')}
            </button>
          </Row>
        ))}
      </ul>
      {dialogMember === room.you && <RenameDialog client={client} onClose={close} />}
      {dialogMember !== null && dialogMember !== room.you && (
        <Confirmation
          title={t('web.people.removeTitle')}
          confirmLabel={t('ui.lobby.remove')}
          onConfirm={() => remove(dialogMember)}
          onClose={close}
        >
          {removalQuestion(nameOf(room, dialogMember))}
        </Confirmation>
      )}
    </>
  );
}

function LevelChoice({ client, seat, level }: { client: RoomClient; seat: number; level: BotLevel }): JSX.Element {
  return (
    <select
      aria-label={t('web.people.level', { seat: seat + 1 })}
      value={level}
      onChange={(event) => void client.request('computer', { seat, bot: event.currentTarget.value as BotLevel })}
    >
      {BOT_LEVELS.map((one) => (
        <option key={one} value={one}>
          {seatKindName(one)}
        </option>
      ))}
    </select>
  );
}

function RenameDialog({ client, onClose }: { client: RoomClient; onClose(): void }): JSX.Element {
  const [name, setName] = useState(nameOf(client.room, client.room.you));
  const { face } = peopleIn(client.room).find(({ member }) => member === client.room.you) ?? {};
  const [problem, submit] = useSubmit();
  const rename = submit(() => client.rename(checkedName(name)).then(onClose));
  return (
    <Dialog title={t('web.people.rename')} onClose={onClose}>
      <form class="stack" onSubmit={rename}>
        <NameInput name={name} onChange={setName} />
        <fieldset class="faces">
          <legend>{t('room.yourFace')}</legend>
          {range(FACE_COUNT).map((one) => (
            <button
              key={one}
              type="button"
              class="icon-button"
              aria-label={t('room.face', { number: one + 1 })}
              aria-pressed={one === face}
              onClick={() => void client.chooseFace(one)}
            >
              <Face face={one} />
            </button>
          ))}
        </fieldset>
        <FormError text={problem} />
        <button type="submit" class="button primary">
          {t('web.people.renameButton')}
        </button>
      </form>
    </Dialog>
  );
}

export function Reactions({ client, onSent }: { client: RoomClient; onSent?(): void }): JSX.Element {
  function send(reaction: Reaction): void {
    void client.request('react', { reaction });
    onSent?.();
  }

  return (
    <fieldset class="reactions" aria-label={t('web.people.reactions')}>
      {REACTIONS.map((reaction) => (
        <button key={reaction} type="button" class="button" onClick={() => send(reaction)}>
          {format(REACTION_TEXTS[reaction])}
        </button>
      ))}
    </fieldset>
  );
}
