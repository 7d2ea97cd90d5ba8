import type { JSX } from 'preact';
import type { RoomClient } from '../../online/client/room-client.ts';
import { REACTION_WORDS } from '../../online/client/words.ts';
import { REACTIONS, type Reaction } from '../../online/protocol.ts';

export function Reactions({ client, onSent }: { client: RoomClient; onSent?(): void }): JSX.Element {
  function send(reaction: Reaction): void {
    void client.request('react', { reaction });
    onSent?.();
  }

  return (
    <fieldset class="reactions" aria-label="Reactions">
      {REACTIONS.map((reaction) => (
        <button key={reaction} type="button" class="button" onClick={() => send(reaction)}>
          {REACTION_WORDS[reaction]}
        </button>
      ))}
    </fieldset>
  );
}
