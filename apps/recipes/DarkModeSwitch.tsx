import { Tetris } from '@minofall/react';
import { type CSSProperties, type ReactNode, useState } from 'react';
import './utilities.css';

const PAGE: CSSProperties = {
  display: 'grid',
  gap: 12,
  padding: 16,
  background: 'Canvas',
  color: 'CanvasText',
};

export function DarkModeSwitch(): ReactNode {
  const [isDark, setDark] = useState(false);
  return (
    <div className="rounded-3xl" style={{ ...PAGE, colorScheme: isDark ? 'dark' : 'light' }}>
      <label>
        <input type="checkbox" checked={isDark} onChange={() => setDark(!isDark)} /> Dark mode
      </label>
      <Tetris theme="inherit" layer="components" className="h-112" />
    </div>
  );
}
