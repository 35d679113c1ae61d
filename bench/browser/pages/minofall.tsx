import { modernRules } from '@minofall/engine';
import { Tetris } from '@minofall/react';
import { offer } from './harness.ts';

const query = new URLSearchParams(location.search);
const rules = query.has('modern') ? modernRules() : undefined;

offer(<Tetris rules={rules} attract={query.has('attract')} seed={1} autoStart autoFocus />);
