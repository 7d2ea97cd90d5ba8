import './page.css';
import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { t } from '../../../messages/translator.ts';
import { HOME } from '../shell/router.ts';
import { useFallbackFocus, useScreen } from './hooks.ts';
import { Icon } from './icons.tsx';

/** The layout of a scrolling screen: a link to the home screen, a heading and the content. */
export function Page({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useFallbackFocus(heading, true);
  useScreen(title);
  return (
    <main class="page">
      <header>
        <a class="icon-button" href={HOME} aria-label={t('web.home')} title={t('web.home')}>
          <Icon name="back" />
        </a>
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
      </header>
      {children}
    </main>
  );
}
