import { mergeConfig } from 'vite';
import componentHost from '../../component/host/vite.config.ts';

export default mergeConfig(componentHost, {
  // Only React's development build mounts twice under StrictMode.
  define: { 'process.env.NODE_ENV': '"development"' },
  preview: { port: 4350 },
});
