import type { JSX } from 'preact';
import { HueboxError } from '../../engine/errors.ts';
import { useResult } from './hooks.ts';

/** A screen whose code is fetched when it is first needed, so that the home screen stays light. */
export function Later<Code>(props: { code(): Promise<Code>; children(code: Code): JSX.Element }): JSX.Element | null {
  const code = useResult(() =>
    props.code().catch(() => {
      throw new HueboxError('Part of the app could not be fetched. Check your connection, and reload the page.');
    }),
  );
  return code ? props.children(code) : null;
}
