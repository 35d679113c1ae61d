import type { ReactNode } from 'react';

export const TRADEMARK =
  'Tetris is a trademark of its owner. Minofall is not affiliated with The Tetris Company.';

export function Footer(): ReactNode {
  return (
    <footer className="footer">
      <p>Minofall is free under the MIT licence. Saved games and scores stay in this browser.</p>
      <p>{TRADEMARK}</p>
    </footer>
  );
}
