// What the player must learn at once, whatever is on screen.
import { TetrisButton } from '@minofall/react';
import {
  focusQuietly,
  focusScreen,
  hasFocus,
  useRuntime,
  useStore,
  useVersusLabels,
  useView,
} from '@minofall/react/internal';
import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { useModel, useVisit } from '../context';
import { useOnlineLabels } from '../wording';

/** The round goes on behind it. Stay has focus, since the player may still be pressing Space. */
function LeaveQuestion(): ReactNode {
  const { root } = useRuntime();
  const { question, visit } = useModel();
  const labels = useOnlineLabels();
  const stay = useRef<HTMLButtonElement>(null);
  const textId = useId();

  useEffect(() => {
    const game = root.current as HTMLElement;
    const buttons = stay.current?.parentElement as HTMLElement;
    if (hasFocus(game)) focusQuietly(stay.current);
    return question.subscribe(() => {
      if (!hasFocus(buttons)) return;
      const card = game.querySelector<HTMLElement>('.minofall-card');
      if (card && visit.get().room) focusScreen(card);
      else focusQuietly(game);
    });
  }, [root, question, visit]);

  return (
    <div className="minofall-banner" role="alertdialog" aria-labelledby={textId}>
      <span id={textId}>{labels.confirmLeave}</span>
      <div className="minofall-actions">
        <TetrisButton ref={stay} primary onClick={() => question.set({ isOpen: false })}>
          {labels.stay}
        </TetrisButton>
        <TetrisButton onClick={visit.leave}>{useVersusLabels().leave}</TetrisButton>
      </div>
    </div>
  );
}

/** Speaks of a lost connection, and of its return. A card has its own mark for the eye. */
function ConnectionNews(): ReactNode {
  const labels = useOnlineLabels();
  const status = useVisit(({ status }) => status);
  const isPlaying = useView(({ status }) => status === 'playing');
  const [wasLost, setWasLost] = useState(false);
  const isLost = status === 'reconnecting';
  if (status !== 'inside' && wasLost !== isLost) setWasLost(isLost);
  return (
    <div className={isLost && isPlaying ? 'minofall-banner' : 'minofall-unseen'} role="status">
      {isLost ? labels.connectionLost : wasLost && labels.connected}
    </div>
  );
}

export function Notices(): ReactNode {
  const { question, show } = useModel();
  const labels = useOnlineLabels();
  const isAsking = useStore(question, ({ isOpen }) => isOpen);
  const takeovers = useStore(show, ({ takeovers, result }) => (result ? 0 : takeovers));
  const hasBoard = useView(({ status, game }) => status === 'playing' && !!game);
  return (
    <div className="minofall-banners">
      {isAsking && <LeaveQuestion />}
      <ConnectionNews />
      {hasBoard && <div className="minofall-banner minofall-unfocused">{labels.clickToPlay}</div>}
      {takeovers > 0 && (
        // With a key of its own it is a new element, which is spoken and shown afresh.
        <div key={takeovers} className="minofall-banner minofall-passing" role="alert">
          {labels.takeover}
        </div>
      )}
    </div>
  );
}
