// Shows the plain game, or with `?dialog` a host's own blocks and result in a native dialog.
import { Tetris, useTetrisControls, useTetrisResult } from '@minofall/react';
import { useRef } from 'react';
import { createRoot } from 'react-dom/client';

const BOX = { width: 600, height: 560 };
const GAME = { seed: 7, gravity: false, autoFocus: true };

const errors = [];
addEventListener('error', ({ message }) => errors.push(message));
addEventListener('unhandledrejection', ({ reason }) => errors.push(`${reason}`));
Object.assign(window, { errors });

const onStart = (game) => Object.assign(window, { game });

function Coin({ size, place }) {
  return <circle data-coin={place} cx={size / 2} cy={size / 2} r={size / 2} fill="currentColor" />;
}

function Coupon() {
  const { restart } = useTetrisControls();
  return (
    <section style={{ padding: 24, background: 'Canvas', border: 'solid' }}>
      <p id="coupon">SAVE{useTetrisResult()?.score}</p>
      <input aria-label="Message" />
      <button type="button" id="again" onClick={restart}>
        Again
      </button>
    </section>
  );
}

function InDialog() {
  const dialog = useRef(null);
  return (
    <>
      <button type="button" id="open" onClick={() => dialog.current.showModal()}>
        Take a break
      </button>
      <dialog ref={dialog} style={{ ...BOX, padding: 0 }}>
        <Tetris
          {...GAME}
          rules="modern"
          renderCell={Coin}
          screens={{ result: <Coupon /> }}
          onStart={onStart}
        />
      </dialog>
    </>
  );
}

function Plain() {
  return (
    <div style={BOX}>
      <Tetris {...GAME} onStart={onStart} />
    </div>
  );
}

createRoot(document.querySelector('#app')).render(
  location.search === '?dialog' ? <InDialog /> : <Plain />,
);
