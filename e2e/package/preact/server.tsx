import { render } from 'preact-render-to-string';
import { App } from './App.js';

console.log(render(<App />));
