import Tetris from 'react-tetris-ts';
import { offer } from './harness.ts';

offer(<Tetris />);
