// The code that reads saves is large, and loads on demand.
export { loadGame } from '@minofall/engine/replay';
