// Loading this file on demand fetches the code for texts, and not the rest of its entry.
export { encodeMatch } from '@minofall/engine/match';
