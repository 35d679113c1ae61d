import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { sourceAliases } from '../../scripts/source-aliases.ts';

const server = process.env.VITE_MINOFALL_SERVER;
if (server && !/^https?:\/\/./.test(server)) {
  throw new Error(`VITE_MINOFALL_SERVER must begin with https:// or http://, but is "${server}".`);
}

export default defineConfig({
  // Relative, so that the build works from any folder of any host.
  base: './',
  plugins: [react()],
  resolve: { alias: sourceAliases, dedupe: ['react', 'react-dom'] },
});
