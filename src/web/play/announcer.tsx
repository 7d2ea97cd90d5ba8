import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Controls } from '../../controls/controls.ts';
import { useNews } from '../ui/hooks.ts';

const LINES_KEPT = 8;

/** Tells a screen reader what happens, a line for each move. */
export function Announcer({ controls }: { controls: Controls }): JSX.Element {
  const [lines, setLines] = useState(() => [{ number: 0, text: controls.log.slice(-2).join(' ') }]);
  const lastPosition = useRef(controls.snapshot.position);
  useNews(controls, (news) => {
    const { position } = controls.snapshot;
    // An undo, a redo or a leap in a replay has no events.
    const leap = position === lastPosition.current ? '' : `Now after move ${position}.`;
    const text = controls.sentences(news).join(' ') || leap;
    lastPosition.current = position;
    if (text) setLines((said) => [...said, { number: (said.at(-1)?.number ?? 0) + 1, text }].slice(-LINES_KEPT));
  });
  return (
    <div class="unseen" role="log" aria-label="What has happened">
      {lines.map(({ number, text }) => (
        <p key={number}>{text}</p>
      ))}
    </div>
  );
}
