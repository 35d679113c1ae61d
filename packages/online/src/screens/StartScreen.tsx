import {
  TetrisButton,
  TetrisScreen,
  type TetrisScreenProps,
  useTetrisLabels,
} from '@minofall/react';
import type { ReactNode } from 'react';
import { useModel, useVisit } from '../context';
import { pageOf } from '../model/visit';
import type { TetrisOnlineError } from '../options';
import { useOnlineLabels } from '../wording';
import { Card } from './Card';
import { MenuScreen } from './MenuScreen';
import { RoomScreen } from './RoomScreen';

/** The same try would fail in the same way. */
const LASTING: readonly TetrisOnlineError['code'][] = [
  'version',
  'noSuchRoom',
  'unknownGame',
  'unknownRules',
  'removed',
  'seatInUse',
];

function JoiningScreen(props: TetrisScreenProps): ReactNode {
  return (
    <Card data-screen="joining" title={useOnlineLabels().joining} {...props}>
      <TetrisButton onClick={useModel().visit.leave}>{useTetrisLabels().cancel}</TetrisButton>
    </Card>
  );
}

function ProblemScreen(props: TetrisScreenProps): ReactNode {
  const { visit } = useModel();
  const { tryAgain, reloadPage, menu } = useTetrisLabels();
  const labels = useOnlineLabels();
  const code = useVisit(({ error }) => error?.code);
  const hasMenu = useVisit(({ games }) => !!games);
  if (!code) return null;
  const canRetry = !LASTING.includes(code);
  return (
    <TetrisScreen data-screen="problem" data-error={code} title={labels.title} {...props}>
      <div className="minofall-question" role="alert">
        {labels.error(code)}
      </div>
      {canRetry && (
        <TetrisButton primary onClick={visit.retry}>
          {tryAgain}
        </TetrisButton>
      )}
      {code === 'version' && (
        <TetrisButton primary onClick={() => location.reload()}>
          {reloadPage}
        </TetrisButton>
      )}
      {hasMenu && <TetrisButton onClick={visit.leave}>{menu}</TetrisButton>}
    </TetrisScreen>
  );
}

const PAGES = {
  menu: MenuScreen,
  joining: JoiningScreen,
  room: RoomScreen,
  problem: ProblemScreen,
};

/** All that comes before a round. */
export function StartScreen(props: TetrisScreenProps): ReactNode {
  const Page = PAGES[useVisit(pageOf)];
  return <Page {...props} />;
}
