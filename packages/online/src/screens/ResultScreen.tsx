import type { RoomPlayer, RoomState } from '@minofall/engine/internal';
import { TetrisButton, type TetrisScreenProps, useTetrisLabels } from '@minofall/react';
import {
  Comparison,
  isolate,
  nameReason,
  ReviewButton,
  RoundTitle,
  Tally,
  useVersusLabels,
} from '@minofall/react/internal';
import { type ReactNode, useId } from 'react';
import { useModel, useProps, useRoom, useShow } from '../context';
import { ownPlayer } from '../model/room';
import { nameSeats } from '../model/show';
import { namePlayers, useOnlineLabels } from '../wording';
import { Card } from './Card';
import { Outlook } from './Outlook';
import { Standings } from './Standings';

function idsOf(players: readonly RoomPlayer[]): string {
  return `${players.map(({ id }) => id).sort()}`;
}

/** Says that one of two has gone. Among more, the count of who is ready tells enough. */
function Departure({ room }: { readonly room: RoomState }): ReactNode {
  const { hasLeft } = useOnlineLabels();
  const sides = useShow().round?.sides ?? [];
  const gone = sides.findIndex((side) => !room.players.some(({ id }) => id === side.id));
  const name = namePlayers(useProps(), sides)[gone];
  return name && sides.length === 2 && <div>{hasLeft(isolate(name))}</div>;
}

function Actions({ room }: { readonly room: RoomState }): ReactNode {
  const { proceed, showRoom, leave } = useModel();
  const { playAgain } = useTetrisLabels();
  const labels = useOnlineLabels();
  const versus = useVersusLabels();
  const { round } = useShow();
  const player = ownPlayer(room);
  const isInLobby = room.phase === 'lobby';
  const isRematch = idsOf(room.players) === idsOf(round?.sides ?? []);
  const withOthers = room.kind === 'quick' ? playAgain : labels.getReady;
  const newSeries = isRematch ? versus.rematch : withOthers;
  const goOn = isInLobby ? newSeries : versus.nextRound;
  const toggle = player?.isReady ? labels.notReady : goOn;
  return (
    <div className="minofall-actions minofall-card-foot">
      {player && room.phase !== 'round' && (
        <TetrisButton primary={!round || !player.isReady} data-autofocus="" onClick={proceed}>
          {round ? toggle : playAgain}
        </TetrisButton>
      )}
      <ReviewButton />
      {isInLobby && <TetrisButton onClick={showRoom}>{labels.backToRoom}</TetrisButton>}
      {round && <TetrisButton onClick={leave}>{versus.leave}</TetrisButton>}
    </div>
  );
}

/** The result of a round, or of a match against the bot, and what comes next. */
export function ResultScreen({ children, ...props }: TetrisScreenProps): ReactNode {
  const labels = useVersusLabels();
  const room = useRoom();
  const show = useShow();
  const names = nameSeats(useProps(), show);
  const { result, round, winsNeeded, isForFirst } = show;
  const titleId = useId();
  if (!result || !room) return null;
  const isPair = names.length === 2;
  const stage = result.isFinal ? labels.finalScore : labels.round(round?.number ?? 1);
  const heading = (
    <RoundTitle
      id={titleId}
      {...{ result, winsNeeded }}
      names={names.map(isolate)}
      audience={isForFirst ? 'first' : 'spectator'}
    />
  );
  return (
    <Card data-screen="result" aria-labelledby={titleId} heading={heading} {...props}>
      <div className="minofall-lines">
        {winsNeeded > 1 && isPair && <Tally result={result} roundNumber={round?.number ?? 1} />}
        {isForFirst && !isPair && (
          <div className="minofall-headline">{labels.placeName(result.places[0])}</div>
        )}
        {winsNeeded > 1 && !isPair && <div className="minofall-margin">{stage}</div>}
        {isPair ? (
          <Comparison result={result} names={names} />
        ) : (
          <Standings result={result} names={names} />
        )}
      </div>
      <div className="minofall-lines">
        <div className="minofall-verdict" data-figure="reason">
          {nameReason(labels, result)}
          <Departure room={room} />
        </div>
        <Outlook room={room} />
        {children}
        <Actions room={room} />
      </div>
    </Card>
  );
}
