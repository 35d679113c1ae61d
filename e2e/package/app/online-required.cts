import { TetrisOnline } from '@minofall/online';
import { startServer } from '@minofall/server';
import { createElement } from 'react';

startServer({ port: 0 }).then(({ url }) => createElement(TetrisOnline, { server: url }));
// @ts-expect-error The types are real ones, not `any`.
startServer({ port: 'any' });
// @ts-expect-error
createElement(TetrisOnline, { server: 7 });
