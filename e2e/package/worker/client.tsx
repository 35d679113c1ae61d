import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Champion } from './Champion.js';

const root = createRoot(document.getElementById('app') as HTMLElement);
root.render(
  <StrictMode>
    <Champion />
  </StrictMode>,
);
document.getElementById('remove')?.addEventListener('click', () => root.unmount());
