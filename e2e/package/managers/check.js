import { createRequire } from 'node:module';
import { createGame } from '@minofall/engine';
import { Tetris } from '@minofall/react';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';

const fromApp = createRequire(import.meta.url);
const fromPackage = createRequire(fromApp.resolve('@minofall/react'));
const engines = new Set([fromApp, fromPackage].map((from) => from.resolve('@minofall/engine')));
const html = renderToString(createElement(Tetris, { game: createGame() }));

console.log(JSON.stringify({ engines: engines.size, isRendered: html.includes('data-minofall') }));
