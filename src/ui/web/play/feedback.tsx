// Text that responds to play: the status line, tips, and announcements for screen readers.
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { joinSentences, t } from '../../../messages/translator.ts';
import type { Controls } from '../../shared/controls.ts';
import type { Tips } from '../../shared/tips.ts';
import { useRerender, useSubscription } from '../components/hooks.ts';
import { IconButton } from '../components/icons.tsx';

const LINES_KEPT = 8;

/** A live region for screen readers, with a line for each move. */
export function Announcer({ controls }: { controls: Controls }): JSX.Element {
  const [lines, setLines] = useState(() => [{ number: 0, text: joinSentences(controls.log.slice(-2)) }]);
  const last = useRef(controls.snapshot);
  const lineCount = useRef(0);
  useSubscription(controls, (events) => {
    const { position, seat } = controls.snapshot;
    // An undo, a redo or a seek in a replay has no events.
    const jump = position === last.current.position ? '' : t('web.play.position', { position });
    const text = joinSentences(controls.sentences(events)) || jump;
    // Earlier lines may name cards that only the previous seat was allowed to see.
    if (seat !== last.current.seat) setLines([]);
    last.current = controls.snapshot;
    if (!text) return;
    const number = ++lineCount.current;
    setLines((previous) => [...previous, { number, text }].slice(-LINES_KEPT));
  });
  return (
    <div class="visually-hidden" role="log" aria-label={t('web.play.log')}>
      {lines.map(({ number, text }) => (
        <p key={number}>{text}</p>
      ))}
    </div>
  );
}

interface StatusProps {
  readonly controls: Controls;
  readonly text: string;
  readonly tone?: 'turn' | 'refusal' | 'hint';
}

/** Shows `text`, unless the controls have a refusal or a hint to show instead. */
export function StatusLine({ controls: { feedback }, text, tone }: StatusProps): JSX.Element {
  return (
    <p class="status-line" role="status">
      <span class={feedback?.tone ?? tone}>{feedback?.text ?? text}</span>
    </p>
  );
}

export function Tip({ tips }: { tips: Tips }): JSX.Element {
  const rerender = useRerender();
  const text = tips.current;
  const dismiss = (): void => {
    tips.dismiss();
    rerender();
  };
  return (
    <div class="tip" role="status">
      {text && (
        <p class="banner">
          {text}
          <IconButton icon="close" label={t('web.play.dismissTip')} onPress={dismiss} />
        </p>
      )}
    </div>
  );
}
