// Importing this file on demand, and not the engine's whole entry, fetches only the encoder.
export { encodeMatch } from '@minofall/engine/match';
