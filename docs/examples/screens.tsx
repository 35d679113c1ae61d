import {
  Tetris,
  TetrisButton,
  TetrisMoment,
  TetrisNameField,
  TetrisResultSummary,
  TetrisScreen,
  TetrisStartScreen,
  useTetrisControls,
  useTetrisKeys,
  useTetrisMenu,
  useTetrisResult,
  useTetrisScores,
} from '@minofall/react';
import type { ReactNode } from 'react';

export const WithExtras = () => (
  <Tetris
    resultActions={<a href="/prizes">See the prizes</a>}
    tips={<p>Keep the stack flat, and leave one column open.</p>}
  />
);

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

function Record(): ReactNode {
  const { margin } = useTetrisScores();
  const { start } = useTetrisControls();
  return (
    <TetrisScreen title="That was it">
      {margin !== null && margin > 0 && <TetrisMoment>A new record</TetrisMoment>}
      <TetrisResultSummary />
      <TetrisButton onClick={start}>Once more</TetrisButton>
    </TetrisScreen>
  );
}

export const WithRecord = () => <Tetris screens={{ result: <Record /> }} />;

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
