// A game with one button of the page's that pauses and resumes it.
import { Tetris } from '@minofall/react';
import { useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { createRoot } from 'react-dom/client';

const CONTROLS = {
  button: (toggle) => (
    <button id="toggle" type="button" onClick={toggle}>
      Toggle
    </button>
  ),
  // It stands for a button in Safari, where a click takes focus from the game and gives it to nothing.
  unfocusable: (toggle) => (
    // biome-ignore lint/a11y: it must not take focus
    <span id="toggle" role="button" onClick={toggle}>
      Toggle
    </span>
  ),
  label: (toggle) => (
    <label id="toggle">
      <input type="checkbox" onChange={toggle} /> Toggle the pause of the game
    </label>
  ),
  component: (toggle) => (
    <x-button id="toggle" onClick={toggle}>
      Toggle
    </x-button>
  ),
};

function Page({ way, control = 'button', container }) {
  const ref = useRef(null);
  const [paused, setPaused] = useState(false);
  const props = { controlled: { paused, onPausedChange: setPaused }, prop: { paused } }[way];

  function toggle() {
    const game = ref.current;
    if (props) setPaused(!paused);
    else if (game.getState().status === 'playing') game.pause();
    else game.resume();
  }

  function keep(handle) {
    ref.current = handle;
    Object.assign(window, { toggled: handle });
  }

  return (
    <>
      {CONTROLS[control](toggle)}
      <button type="button" onClick={() => ref.current.restart()}>
        New game
      </button>
      <button type="button" onClick={() => ref.current.focus()}>
        Back to the game
      </button>
      <button type="button" onClick={() => ref.current.dispatch('left')}>
        Step left
      </button>
      <a href="#nowhere">Terms</a>
      {createPortal(
        <Tetris ref={keep} seed={1} autoStart autoFocus style={{ height: 500 }} {...props} />,
        container,
      )}
    </>
  );
}

export async function mountToggle(props, place) {
  const add = () => document.querySelector('#games').appendChild(document.createElement('div'));
  const root = createRoot(add());
  const box = add();
  box.style.width = '600px';
  root.render(<Page {...props} container={await place(box)} />);
}
