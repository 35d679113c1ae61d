import { playIn } from '../browsers/games.ts';
import { launchWebKit } from './webkit.ts';

playIn('WebKit', launchWebKit);
