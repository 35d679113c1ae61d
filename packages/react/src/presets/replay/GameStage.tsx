import type { Assist } from '@minofall/engine';
import type { ReactNode } from 'react';
import { Stage } from '../../parts/panels/Stage';
import { joinClasses } from '../../parts/part';
import { HelpMark } from '../versus/HelpMark';
import { PlaybackBar } from './PlaybackBar';
import type { ReplayDriver } from './replay-driver';

interface GameStageProps {
  readonly assists: readonly Assist[];
  readonly driver: ReplayDriver;
}

/** The board of a recorded game. */
export function GameStage({ assists, driver }: GameStageProps): ReactNode {
  const className = joinClasses('minofall-watching', assists.length > 0 && 'minofall-helped');
  return (
    <Stage className={className} overlay={null}>
      <PlaybackBar driver={driver}>
        <HelpMark assists={assists} />
      </PlaybackBar>
    </Stage>
  );
}
