// Usage: node online-node.js import|require
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
const load = (name) => (process.argv[2] === 'import' ? import(name) : require(name));

const { startServer } = await load('@minofall/server');
const { TetrisOnline } = await load('@minofall/online');
const { createElement } = await load('react');
const { renderToString } = await load('react-dom/server');

const server = await startServer({ port: 0, log: false });
const { status } = await fetch(`${server.url}/health`);
await server.close();

const html = renderToString(createElement(TetrisOnline, { server: server.url, join: 'quick' }));
const styles = require.resolve('@minofall/online/styles.css');
console.log(JSON.stringify({ status, html, styles }));
