import {
  Tetris,
  TetrisButton,
  TetrisNameField,
  TetrisScreen,
  TetrisStartScreen,
  useTetrisControls,
  useTetrisKeys,
  useTetrisMenu,
  useTetrisResult,
} from '@minofall/react';
import type { ReactNode } from 'react';

function Coupon(): ReactNode {
  const result = useTetrisResult();
  const rows = result?.assisted ? 0 : result?.lines;
  const { start } = useTetrisControls();
  return (
    <TetrisScreen title={`${result?.score} points`}>
      <p>{rows ? `Your code is BLOCKS-${rows}.` : 'Clear a row without help to win a code.'}</p>
      <TetrisNameField />
      <TetrisButton onClick={start}>Once more</TetrisButton>
    </TetrisScreen>
  );
}

export const Shop = () => <Tetris menu={false} screens={{ result: <Coupon /> }} />;

export const WithTerms = () => (
  <Tetris
    bot={false}
    menu={false}
    screens={{ start: <TetrisStartScreen title="Shop">One prize a day.</TetrisStartScreen> }}
  />
);

function Welcome(): ReactNode {
  const { choices } = useTetrisMenu();
  const { start } = useTetrisControls();
  const drop = useTetrisKeys().find(({ command }) => command === 'hardDrop');
  return (
    <div className="welcome">
      {choices.map(({ name, label, value, options, choose }) => (
        <label key={name}>
          {label}
          <select value={`${value}`} onChange={({ target }) => choose(target.value)}>
            {options.map((option) => (
              <option key={option.label} value={`${option.value}`}>
                {option.label}
              </option>
            ))}
          </select>
        </label>
      ))}
      <p>{drop?.names.join(' or ')} drops a piece.</p>
      <button type="button" onClick={start} data-autofocus>
        Play
      </button>
    </div>
  );
}

export const OwnStart = () => <Tetris screens={{ start: <Welcome /> }} />;
