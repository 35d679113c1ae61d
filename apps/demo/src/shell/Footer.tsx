import type { ReactNode } from 'react';

export function Footer(): ReactNode {
  return (
    <footer className="footer">
      <p>Minofall is free under the MIT licence. Saved games and scores stay in this browser.</p>
      <p>Tetris is a trademark of its owner. Minofall is not affiliated with The Tetris Company.</p>
    </footer>
  );
}
