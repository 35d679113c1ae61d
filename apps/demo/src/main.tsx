import { Tetris } from '@minofall/react';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <Tetris autoFocus />
  </StrictMode>,
);
