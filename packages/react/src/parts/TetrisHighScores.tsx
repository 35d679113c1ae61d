import { type ComponentPropsWithoutRef, useEffect } from 'react';
import { usePlayFeature } from '../hooks/use-view';
import { definePart } from './part';

/** The top ten for the kind of game that its root plays, with the newest row marked. */
export const TetrisHighScores = /* @__PURE__ */ definePart<
  HTMLDivElement,
  ComponentPropsWithoutRef<'div'>
>('TetrisHighScores', 'minofall-scores', (props, session) => {
  const play = usePlayFeature();
  useEffect(() => session.view.set({ isInUse: true }), [session]);
  return <div {...props}>{play && <play.ScoreTable />}</div>;
});
