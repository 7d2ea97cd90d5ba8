import './styles/base.css';
import './styles/controls.css';
import './components/page-translation.ts';
import { render } from 'preact';
import { offlineApp } from '../../platform/browser/offline.ts';
import { ignoreHeldKeys } from './components/held-keys.ts';
import { App } from './shell/app.tsx';
import { pageLanguage } from './shell/language.ts';

// Before the await: the page's `load` event does not wait for it.
offlineApp.install();
await pageLanguage.start();
ignoreHeldKeys();
render(<App />, document.body);
