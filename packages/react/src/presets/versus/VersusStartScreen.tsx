import type { ReactNode } from 'react';
import { joinClasses } from '../../parts/part';
import { useConfig, useRuntime } from '../../parts/scope';
import { SettingsAndHelp } from '../../parts/screens/built-in/SettingsAndHelp';
import {
  TetrisButton,
  type TetrisChoice,
  TetrisChoiceField,
  TetrisGoal,
  TetrisPace,
  TetrisScreen,
  type TetrisScreenProps,
  useTetrisControls,
  useTetrisLabels,
  useTetrisMenu,
} from '../../parts/screens/kit';
import { choose } from './choices';
import { useModel, useRival, useSeries } from './context';
import { HelpMark } from './HelpMark';
import { BOT_LEVELS } from './levels';
import { SIDES, type VersusOptions } from './options';
import { PlayerKeys } from './PlayerKeys';
import { countTo, MOST_WINS } from './props';
import { Challenge } from './race-figures';
import type { SeriesOptions } from './series';
import { namesOf, useVersusLabels } from './wording';

function useSeriesChoices(): TetrisChoice[] {
  const { locale } = useTetrisLabels();
  const labels = useVersusLabels();
  const { kind, series } = useModel();
  const runtime = useRuntime<VersusOptions>();
  const current = useSeries();
  const hasMenu = useConfig(({ props }) => props.menu !== false);

  const describe = (
    name: keyof SeriesOptions,
    most: number,
    nameOf: (value: number) => string,
  ): TetrisChoice => ({
    name,
    label: labels[name],
    value: current[name],
    options: countTo(most).map((value) => ({ value, label: nameOf(value) })),
    choose: (value) => choose(runtime, series, [name, Number(value)]),
  });

  if (!hasMenu) return [];
  const wins = describe('winsNeeded', MOST_WINS, (value) => value.toLocaleString(locale));
  return kind === 'bot'
    ? [describe('botLevel', BOT_LEVELS.length, labels.levelName), wins]
    : [wins];
}

function fieldOf(choice: TetrisChoice): ReactNode {
  return <TetrisChoiceField key={choice.name} choice={choice} />;
}

function BothKeySets(): ReactNode {
  const labels = useVersusLabels();
  return (
    <div className="minofall-key-sets">
      {SIDES.map((side) => (
        <div key={side}>
          <div className="minofall-label">{namesOf(labels, 'human')[side]}</div>
          <PlayerKeys side={side} />
        </div>
      ))}
      <div className="minofall-note">{labels.gamepads}</div>
    </div>
  );
}

export function VersusStartScreen(props: TetrisScreenProps): ReactNode {
  const labels = useVersusLabels();
  const { kind, seats } = useModel();
  const { start } = useTetrisControls();
  const ofSeries = useSeriesChoices();
  const { title, choices } = useTetrisMenu();
  const rival = useRival();
  const isRace = kind === 'recording';
  const howToPlay = seats > 2 ? labels.howToPlayMany : labels.howToPlay;
  return (
    <TetrisScreen
      data-screen="start"
      title={isRace ? labels.raceTitle : labels.title}
      {...props}
      className={joinClasses(kind === 'human' && 'minofall-for-two', props.className)}
    >
      <div className="minofall-game-name">{title}</div>
      <TetrisGoal />
      <TetrisPace />
      {kind === 'human' && <div className="minofall-second-needs">{labels.secondNeeds}</div>}
      {rival && <Challenge rival={rival} />}
      {ofSeries.map(fieldOf)}
      {choices.map(fieldOf)}
      {kind === 'human' ? (
        <BothKeySets />
      ) : (
        <div className="minofall-note">{isRace ? labels.howToRace : howToPlay}</div>
      )}
      <HelpMark assists={rival?.assists} player={labels.recording} />
      <TetrisButton primary onClick={start}>
        {useTetrisLabels().start}
      </TetrisButton>
      <SettingsAndHelp />
    </TetrisScreen>
  );
}
