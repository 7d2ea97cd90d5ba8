import './styles/base.css';
import './styles/controls.css';
import './components/page-translation.ts';
import { render } from 'preact';
import catalogue from '../../messages/generated/home.ts';
import { loadTranslator } from '../../messages/languages.ts';
import { setTranslator, translator } from '../../messages/translator.ts';
import { offlineApp } from '../../platform/browser/offline.ts';
import { ignoreHeldKeys } from './components/held-keys.ts';
import { App } from './shell/app.tsx';

// Before the await: the page's `load` event does not wait for it.
offlineApp.install();
setTranslator(await loadTranslator(catalogue, navigator.languages));
document.documentElement.lang = translator().language;
ignoreHeldKeys();
render(<App />, document.body);
