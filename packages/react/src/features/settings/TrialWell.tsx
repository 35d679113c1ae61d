// A small game of its own, in which the player can feel a change of handling.
import { type Action, classicRules, createGame, type Game, type KeyRepeat } from '@minofall/engine';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { TetrisBoard } from '../../parts/board/TetrisBoard';
import { IconButton } from '../../parts/buttons';
import { type Scope, ScopeContext, useRuntime, useTetrisLabels } from '../../parts/scope';
import { clockOf } from '../../runtime/clock';
import { createHandle } from '../../runtime/controls';
import { combine, focusQuietly, hasFocus, windowOf } from '../../runtime/dom';
import { asStandard, BUTTON } from '../../runtime/input/pad-inputs';
import { createPreferences } from '../../runtime/config';
import { Runtime } from '../../runtime/seat';
import { createStore } from '../../runtime/store';
import type { PadInput } from '../../runtime/subscreen';
import { AdviceContext, NO_ADVICE } from '../bot/advice';
import { useInputGrab, useSettings } from './use-settings';

const BUTTONS = ['left', 'softDrop', 'right'] as const;
const ACTIONS: readonly Action[] = [...BUTTONS, 'hardDrop'];

const NO_BOT = /* @__PURE__ */ createStore(NO_ADVICE);

const isUp = (id: PadInput): boolean => [BUTTON.up, 'stickUp'].includes(asStandard(id));

function newGame(repeat?: KeyRepeat): Game {
  return createGame({ rules: classicRules({ height: 8 }), gravity: false, record: false, repeat });
}

function createTrial(outer: Scope): Scope {
  const { props, settings } = outer.runtime.config.get();
  const looks = { renderCell: props.renderCell, patterns: settings.patterns };
  const runtime = new Runtime(createPreferences({ ...looks, game: newGame() }));
  return { runtime, root: outer.root, handle: createHandle(runtime, outer.handle.focus) };
}

export function TrialWell(): ReactNode {
  const outer = useRuntime();
  const labels = useTetrisLabels();
  const { repeat } = useSettings().settings;
  const [trial] = useState(() => createTrial(outer));
  const ref = useRef<HTMLDivElement>(null);
  const { runtime, handle } = trial;

  useEffect(() => runtime.game?.setRepeat(repeat), [runtime, repeat]);
  useEffect(
    () =>
      combine(
        runtime.connect(),
        runtime.events.subscribe(({ type }) => {
          if (type === 'gameOver') runtime.adopt(newGame(runtime.game?.getRepeat()));
        }),
        () => runtime.setClock(null),
      ),
    [runtime],
  );
  useInputGrab(({ device, id, command, isDown }) => {
    const action = ACTIONS.find((action) => action === command);
    // Up on the D-pad stays the way out of the well.
    if (!action || (device === 'gamepad' && isUp(id)) || !ref.current || !hasFocus(ref.current))
      return false;
    handle[isDown ? 'press' : 'release'](action);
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
      onFocus={({ currentTarget }) => runtime.setClock(clockOf(windowOf(currentTarget)))}
      onBlur={() => {
        runtime.releaseKeys();
        runtime.setClock(null);
      }}
    >
      <div className="minofall-note">{labels.tryHandling}</div>
      <ScopeContext.Provider value={trial}>
        <AdviceContext.Provider value={NO_BOT}>
          <TetrisBoard />
        </AdviceContext.Provider>
      </ScopeContext.Provider>
      <div className="minofall-trial-buttons">
        {BUTTONS.map((action) => (
          <IconButton
            key={action}
            icon={action}
            label={labels[action]}
            tabIndex={-1}
            onPointerDown={() => {
              focusQuietly(ref.current);
              handle.press(action);
            }}
            onPointerUp={() => handle.release(action)}
            onPointerLeave={() => handle.release(action)}
            onMouseDown={(event) => event.preventDefault()}
            onContextMenu={(event) => event.preventDefault()}
          />
        ))}
      </div>
    </div>
  );
}
