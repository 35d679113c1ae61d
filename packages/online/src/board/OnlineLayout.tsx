import {
  TetrisClock,
  TetrisKeyHelp,
  TetrisOverlay,
  TetrisToolbar,
  useTetrisControls,
} from '@minofall/react';
import {
  Boards,
  IconButton,
  isTimed,
  StyleSheet,
  ThumbControls,
  useScene,
  useVersusLabels,
  useView,
  Wins,
} from '@minofall/react/internal';
import { memo, type ReactNode } from 'react';
import { useModel, useProps, useShow } from '../context';
import { bySeat, nameSeats } from '../model/show';
import onlineCss from '../online.css?inline';
import { useOnlineLabels } from '../wording';
import { ConnectionMark } from './ConnectionMark';
import { Notices } from './Notices';

function LeaveButton(): ReactNode {
  const { leave } = useModel();
  const { focus } = useTetrisControls();
  return (
    // The runtime moves focus out of a toolbar before a screen comes.
    <div className="minofall-toolbar">
      <IconButton
        icon="leave"
        label={useVersusLabels().leave}
        onClick={() => {
          focus();
          leave();
        }}
      />
    </div>
  );
}

export const OnlineLayout = /* @__PURE__ */ memo(function OnlineLayout(): ReactNode {
  const labels = useOnlineLabels();
  const show = useShow();
  const { round, sides, places, winsNeeded, isForFirst } = show;
  const players = round ? bySeat(sides, round.sides) : [];
  const hasClock = useScene(isTimed);
  const isPlaying = useView(({ status }) => status === 'playing');
  return (
    <>
      <StyleSheet css={onlineCss} />
      <Boards
        names={nameSeats(useProps(), show)}
        kind={isForFirst ? 'machine' : 'replay'}
        places={places}
        isMatch
        badge={(seat) =>
          players[seat]?.isConnected === false ? (
            <span className="minofall-offline">{labels.offline}</span>
          ) : (
            <Wins won={players[seat]?.wins ?? 0} needed={winsNeeded} />
          )
        }
        middle={
          isPlaying && (
            <>
              {hasClock && <TetrisClock />}
              <ConnectionMark note={round ? undefined : 'stillWaiting'} />
              <TetrisToolbar />
              <LeaveButton />
            </>
          )
        }
        whenOut={<span>{labels.othersPlayOn}</span>}
        overlay={<TetrisOverlay />}
        thumbs={isForFirst && <ThumbControls />}
      >
        {isForFirst && <TetrisKeyHelp brief />}
      </Boards>
      <Notices />
    </>
  );
});
