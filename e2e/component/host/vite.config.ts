import { defineConfig } from 'vite';
import { sourceAliases } from '../../../scripts/source-aliases.ts';

export default defineConfig({
  logLevel: 'error',
  resolve: { alias: sourceAliases },
  // Leaves modern CSS as it is, as the packages' own build does.
  build: { target: 'esnext', cssTarget: 'esnext' },
  preview: { host: '127.0.0.1', port: 4300, strictPort: true },
});
