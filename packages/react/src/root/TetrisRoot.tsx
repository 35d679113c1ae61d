// Puts the subjects together around one seat.
import { type ContextType, forwardRef, useState } from 'react';
import { attractBehavior, runAttract } from '../attract/attract';
import { AdviceContext } from '../autoplay/advice';
import { createBotLoader } from '../autoplay/load-bot';
import { BossScreen } from '../boss/boss';
import { NoticeList } from '../notices/NoticeList';
import { type Scope, ScreensContext } from '../parts/scope';
import { type Cleanup, combine } from '../runtime/dom';
import type { Notices } from '../runtime/notices';
import { createPreferences } from '../runtime/preferences';
import { checkProps } from '../runtime/props';
import { Seat } from '../runtime/seat';
import { onChange } from '../runtime/store';
import { Autosave } from '../saves/autosave';
import { isNaming, scoreboardOf } from '../scores/scoreboard';
import { tuneFor } from '../sound/tunes';
import { LiveRegion } from '../speech/LiveRegion';
import { connectOnePlayer, makePlayable } from './playable';
import { createScope, RootElement, type TetrisProps } from './RootElement';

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
  const autosave = new Autosave(seat, notices);
  const bot = createBotLoader(seat, notices);

  const connectSubjects = (root: HTMLElement): Cleanup =>
    combine(
      runAttract(seat, root),
      autosave.connect(root),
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
