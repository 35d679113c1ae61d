// Puts the subjects together around one seat.
import { type ContextType, forwardRef, useState } from 'react';
import { attractBehavior, runAttract } from '../features/attract/attract';
import { BossScreen } from '../features/boss/boss';
import { AdviceContext } from '../features/bot/advice';
import { createBotLoader } from '../features/bot/load-bot';
import { createAutosave } from '../features/saves/autosave';
import { isNaming, scoreboardOf } from '../features/scores/scoreboard';
import { tuneFor } from '../features/sound/tunes';
import { LiveRegion } from '../features/speech/LiveRegion';
import { NoticeList } from '../parts/notices/NoticeList';
import { createScope, RootElement, type TetrisProps } from '../parts/root/RootElement';
import { type Scope, ScreensContext } from '../parts/scope';
import { type Cleanup, combine } from '../runtime/dom';
import type { Notices } from '../runtime/notices';
import { createPreferences } from '../runtime/preferences';
import { checkProps } from '../runtime/props';
import { Seat } from '../runtime/seat';
import { onChange } from '../runtime/store';
import { connectOnePlayer, makePlayable } from './playable';

interface Subjects {
  readonly scope: Scope;
  readonly notices: Notices;
  readonly advice: ContextType<typeof AdviceContext>;
  connect(root: HTMLElement): Cleanup;
}

function createSubjects(props: TetrisProps): Subjects {
  const seat = new Seat(createPreferences(props, attractBehavior));
  const scope = createScope(seat);
  const playable = makePlayable(scope);
  const { notices } = playable;
  // These listen from the start, since a child's effect can play a game before the root's runs.
  const scoreboard = scoreboardOf(seat);
  onChange(scoreboard.state, isNaming, playable.leaveScreen);
  const connectAutosave = createAutosave(seat, notices);
  const bot = createBotLoader(seat, notices);

  const connectSubjects = (root: HTMLElement): Cleanup =>
    combine(
      runAttract(seat, root),
      connectAutosave(root),
      scoreboard.connect(root, notices),
      bot.connect(root),
    );
  const connectPlayers = (root: HTMLElement): Cleanup => connectOnePlayer(seat, root);
  const connect = (root: HTMLElement): Cleanup =>
    playable.connect(root, { connectSubjects, connectPlayers, tuneFor });

  return { scope, notices, advice: bot.advice, connect };
}

/** Runs a game, takes its input and gives it to the parts inside. It has no layout of its own. */
export const TetrisRoot = /* @__PURE__ */ forwardRef<HTMLDivElement, TetrisProps>(
  function TetrisRoot(props, ref) {
    checkProps(props);
    const [{ scope, notices, advice, connect }] = useState(() => createSubjects(props));
    return (
      <RootElement scope={scope} connect={connect} props={props} elementRef={ref}>
        <AdviceContext.Provider value={advice}>
          <ScreensContext.Provider value={props.screens}>{props.children}</ScreensContext.Provider>
        </AdviceContext.Provider>
        <NoticeList notices={notices} />
        <BossScreen />
        <LiveRegion />
      </RootElement>
    );
  },
);
