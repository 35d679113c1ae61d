// A small game of its own, in which the player can feel a change of handling.
import { type Action, classicRules, createGame, type Game, type KeyRepeat } from '@minofall/engine';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { TetrisBoard } from '../../parts/board/TetrisBoard';
import { IconButton } from '../../parts/buttons';
import { ViewScope } from '../../parts/root/ViewScope';
import { useConfig, useLabels } from '../../parts/scope';
import { runClock } from '../../runtime/clock';
import { combine, focusQuietly, hasFocus, windowOf } from '../../runtime/dom';
import { asStandard, BUTTON } from '../../runtime/input/pad-inputs';
import type { PadInput } from '../../runtime/subscreen';
import { settingsStrings } from './strings';
import { useInputGrab, useSettings } from './use-settings';

const BUTTONS = ['left', 'softDrop', 'right'] as const;
const ACTIONS: readonly Action[] = [...BUTTONS, 'hardDrop'];

const isUp = (id: PadInput): boolean => [BUTTON.up, 'stickUp'].includes(asStandard(id));

function newGame(): Game {
  return createGame({ rules: classicRules({ height: 8 }), gravity: false, record: false });
}

export function TrialWell({ repeat }: { readonly repeat: KeyRepeat }): ReactNode {
  const labels = useLabels(settingsStrings);
  const { patterns } = useSettings().settings;
  const renderCell = useConfig(({ props }) => props.renderCell);
  const [game, setGame] = useState(newGame);
  const [isFocused, setFocused] = useState(false);
  const ref = useRef<HTMLDivElement>(null);

  useEffect(() => game.setRepeat(repeat), [game, repeat]);
  useEffect(() => game.subscribe(({ outcome }) => outcome && setGame(newGame())), [game]);
  useEffect(() => {
    if (!isFocused) return undefined;
    const run = runClock(windowOf(ref.current as Element), game.clock);
    return combine(run.stop, () => ACTIONS.forEach(game.release));
  }, [game, isFocused]);
  useInputGrab(({ device, id, command, isDown }) => {
    const action = ACTIONS.find((action) => action === command);
    // Up on the D-pad stays the way out of the well.
    if (!action || (device === 'gamepad' && isUp(id)) || !ref.current || !hasFocus(ref.current))
      return false;
    game[isDown ? 'press' : 'release'](action);
    return true;
  });

  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset would join the host's form
    <div
      ref={ref}
      className="minofall-trial"
      role="group"
      aria-label={labels.tryHandling}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the keys of the game
      tabIndex={0}
      onFocus={() => setFocused(true)}
      onBlur={() => setFocused(false)}
    >
      <div className="minofall-note">{labels.tryHandling}</div>
      <ViewScope game={game} looks={{ renderCell, patterns }}>
        <TetrisBoard />
      </ViewScope>
      <div className="minofall-trial-buttons">
        {BUTTONS.map((action) => (
          <IconButton
            key={action}
            icon={action}
            label={labels[action]}
            tabIndex={-1}
            onPointerDown={() => {
              focusQuietly(ref.current);
              game.press(action);
            }}
            onPointerUp={() => game.release(action)}
            onPointerLeave={() => game.release(action)}
            onMouseDown={(event) => event.preventDefault()}
            onContextMenu={(event) => event.preventDefault()}
          />
        ))}
      </div>
    </div>
  );
}
