// The ways in which a game comes onto a page, for the tests of its styles.
import {
  Tetris,
  TetrisBoard,
  TetrisOverlay,
  TetrisRoot,
  TetrisStats,
  TetrisVersus,
} from '@minofall/react';
import { Suspense, use, useLayoutEffect, useRef } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { createRoot, hydrateRoot } from 'react-dom/client';

/** Loaded on demand, since it is a quarter of the page's script and few tests need it. */
const renderToString = async (app) => (await import('react-dom/server')).renderToString(app);

const addBox = () => document.querySelector('#games').appendChild(document.createElement('div'));

const gamesOf = (list) =>
  list.map((props) => {
    const Game = props.opponent ? TetrisVersus : Tetris;
    return <Game key={props.id} {...props} />;
  });

/** Notes how the board is displayed when a host's layout effect first looks. */
function OwnLayout() {
  const board = useRef(null);
  useLayoutEffect(() => {
    document.body.dataset.firstDisplay = getComputedStyle(board.current).display;
  }, []);
  return (
    <>
      <TetrisBoard ref={board} />
      <TetrisStats />
    </>
  );
}

function LateBoard({ code }) {
  if (code) use(code);
  return <TetrisBoard />;
}

export const placings = {
  async hydrateButForBoard(looks) {
    const app = (code) => (
      <TetrisRoot {...looks}>
        <Suspense>
          <LateBoard code={code} />
        </Suspense>
      </TetrisRoot>
    );
    const box = Object.assign(addBox(), { innerHTML: await renderToString(app()) });
    hydrateRoot(box, app(new Promise(() => {})));
  },
  serverHtml: (list) => renderToString(gamesOf(list)),
  hydrate: (list) => void hydrateRoot(document.querySelector('#games'), gamesOf(list)),
  throughPortal() {
    const shadow = addBox().attachShadow({ mode: 'open' });
    createRoot(addBox()).render(createPortal(<Tetris />, shadow));
  },
  movedIntoShadow() {
    const detached = document.createElement('div');
    flushSync(() => createRoot(detached).render(<Tetris />));
    addBox().attachShadow({ mode: 'open' }).append(detached);
  },
  ownLayout({ hasScreens, ...props } = {}) {
    createRoot(addBox()).render(
      <TetrisRoot {...props}>
        <OwnLayout />
        {hasScreens && <TetrisOverlay />}
      </TetrisRoot>,
    );
  },
};
