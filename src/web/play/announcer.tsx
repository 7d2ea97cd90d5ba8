import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Controls } from '../../controls/controls.ts';
import { useNews } from '../ui/hooks.ts';

const LINES_KEPT = 8;

/** Tells a screen reader what happens, a line for each move. */
export function Announcer({ controls }: { controls: Controls }): JSX.Element {
  const [lines, setLines] = useState(() => [{ number: 0, text: controls.log.slice(-2).join(' ') }]);
  useNews(controls, (news) => {
    const text = controls.sentences(news).join(' ');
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
