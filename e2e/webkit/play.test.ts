// Not part of `npm test`: run it with `npm run test:webkit`.
import { playIn } from '../browsers/games.ts';
import { launchWebKit } from './webkit.ts';

playIn('WebKit', launchWebKit);
