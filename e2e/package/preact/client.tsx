import 'preact/debug';
import { hydrate } from 'preact';
import { App } from './App.js';

hydrate(<App />, document.getElementById('app') as HTMLElement);
document.body.dataset.hydrated = '';
