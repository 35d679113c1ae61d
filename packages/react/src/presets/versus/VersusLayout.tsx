import { memo, type ReactNode } from 'react';
import { ThumbControls } from '../../features/touch/TetrisTouchControls';
import { ReplayProblem } from '../../parts/notices/ReplayProblem';
import { TetrisClock } from '../../parts/panels/goal-panels';
import { TetrisKeyHelp } from '../../parts/panels/TetrisKeyHelp';
import { TetrisToolbar } from '../../parts/panels/TetrisToolbar';
import { useScene, useStore } from '../../parts/scope';
import { TetrisOverlay } from '../../parts/screens/TetrisOverlay';
import { isTimed } from '../../runtime/goals';
import { Boards } from './Boards';
import { useModel, useRival, useSeries } from './context';
import { EndRound } from './EndRound';
import { HelpMark } from './HelpMark';
import { LevelMark } from './LevelMark';
import { SIDES, UNFINISHED } from './options';
import { PlayerKeys } from './PlayerKeys';
import { ToBeat } from './race-figures';
import { Wins } from './Wins';
import { namesOf, useVersusLabels } from './wording';

function Overlay(): ReactNode {
  const { kind, opponent } = useModel();
  const { unfinishedRace } = useVersusLabels();
  const { recorded, error, isLoading } = useStore(opponent, (state) => state);
  if (kind !== 'recording' || recorded) return <TetrisOverlay />;
  return (
    <ReplayProblem
      error={error}
      message={error === UNFINISHED ? unfinishedRace : undefined}
      isRetrying={isLoading}
      retry={opponent.retry}
    />
  );
}

export const VersusLayout = /* @__PURE__ */ memo(function VersusLayout(): ReactNode {
  const { kind, seats, standing } = useModel();
  const places = useStore(standing, ({ places }) => places);
  const { wins, winsNeeded } = useSeries();
  const rival = useRival();
  const hasClock = useScene(isTimed);
  return (
    <Boards
      names={namesOf(useVersusLabels(), kind, seats)}
      kind={kind === 'human' ? 'people' : 'machine'}
      places={places}
      isMatch={kind !== 'recording'}
      badge={(side) => (
        <>
          <Wins won={wins[side] ?? 0} needed={winsNeeded} />
          {side === 1 && kind === 'bot' && seats === 2 && <LevelMark />}
          {side === 1 && rival && <ToBeat rival={rival} />}
          {side === 1 && <HelpMark assists={rival?.assists} />}
        </>
      )}
      middle={
        <>
          {seats > 2 && <LevelMark />}
          {hasClock && <TetrisClock />}
          <TetrisToolbar />
        </>
      }
      whenOut={<EndRound />}
      overlay={<Overlay />}
      thumbs={<ThumbControls />}
    >
      {kind === 'human' ? (
        SIDES.map((side) => <PlayerKeys key={side} side={side} />)
      ) : (
        <TetrisKeyHelp brief />
      )}
    </Boards>
  );
});
