import {
  Tetris,
  type TetrisChoice,
  TetrisPiece,
  useTetrisControls,
  useTetrisKeys,
  useTetrisLabels,
  useTetrisMenu,
  useTetrisScores,
} from '@minofall/react';
import type { ReactNode } from 'react';
import './arcade.css';

function Choice({ label, value, options, choose }: TetrisChoice): ReactNode {
  if (typeof value === 'boolean') {
    return (
      <label>
        {label}
        <input type="checkbox" checked={value} onChange={() => choose(!value)} />
      </label>
    );
  }
  return (
    <label>
      {label}
      <select value={value} onChange={({ target }) => choose(target.value)}>
        {options.map((option) => (
          <option key={`${option.value}`} value={`${option.value}`}>
            {option.label}
          </option>
        ))}
      </select>
    </label>
  );
}

function Marquee(): ReactNode {
  const labels = useTetrisLabels();
  const { choices } = useTetrisMenu();
  const { best } = useTetrisScores();
  const { start } = useTetrisControls();
  const pause = useTetrisKeys().find(({ command }) => command === 'pause');
  return (
    <section className="marquee" aria-label="Night Shift">
      <div className="marquee-pieces" aria-hidden="true">
        {['S', 'T', 'L'].map((name) => (
          <TetrisPiece key={name} name={name} />
        ))}
      </div>
      <strong>Night Shift</strong>
      <p>{best ? `Your best: ${best.score}` : 'No score to beat yet'}</p>
      {choices.map((choice) => (
        <Choice key={choice.name} {...choice} />
      ))}
      <button type="button" data-autofocus onClick={start}>
        {labels.start}
      </button>
      <p>
        {pause?.label}: {pause?.names.join(' or ')}
      </p>
    </section>
  );
}

export function ArcadeGame(): ReactNode {
  return <Tetris className="arcade" theme="dark" bot={false} screens={{ start: <Marquee /> }} />;
}
