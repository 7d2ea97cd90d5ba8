import './styles/base.css';
import './styles/controls.css';
import { render } from 'preact';
import { keepForOffline } from './platform/offline.ts';
import { App } from './shell/app.tsx';
import { ignoreHeldKeys } from './ui/keys.ts';

ignoreHeldKeys();
render(<App />, document.body);
keepForOffline();
