import { type ReactNode, useRef } from 'react';
import { GAME_IDS, GAMES, type GameId } from '../games';
import { Segments, Slider } from '../ui/fields';
import type { FieldsProps } from './field-props';
import { Switches } from './Switches';
import {
  defaultSettings,
  gameHasSetting,
  levelsOf,
  PACES,
  PIECE_SETS,
  ruleOptionsOf,
  type Settings,
} from './settings';

const PIECE_LABELS = { easy: 'Easy (7)', hard: 'Hard (29)' };
const SWITCHES = {
  risingSpeed: 'Rising speed',
  ghost: 'Ghost',
  hold: 'Hold',
  halfTurn: 'Half turn',
};

/** The fields that set a game's difficulty. */
export function RuleFields({ settings, onChange }: FieldsProps): ReactNode {
  const { rules } = settings;
  const { levelName } = GAMES[rules].rules;
  // The address holds only the current game's options, so those of the other games are kept here.
  const lastSettings = useRef<Partial<Record<GameId, Settings>>>({});

  function chooseRules(id: GameId): void {
    lastSettings.current[rules] = settings;
    onChange({ rules: id, ...ruleOptionsOf(lastSettings.current[id] ?? defaultSettings(id)) });
  }

  return (
    <>
      <Segments
        label="Rules"
        values={GAME_IDS}
        nameOf={(id) => GAMES[id].title}
        value={rules}
        onChange={chooseRules}
      />
      {gameHasSetting(rules, 'pieces') && (
        <Segments
          label="Pieces"
          values={PIECE_SETS}
          nameOf={(set) => PIECE_LABELS[set]}
          value={settings.pieces}
          onChange={(pieces) => onChange({ pieces })}
        />
      )}
      {gameHasSetting(rules, levelName) && (
        <Slider
          label={levelName === 'speed' ? 'Speed' : 'Level'}
          {...levelsOf(rules)}
          value={settings[levelName]}
          onChange={(level) => onChange({ [levelName]: level })}
        />
      )}
      {gameHasSetting(rules, 'pace') && (
        <Slider
          label="Pace"
          {...PACES}
          step={0.25}
          unit="×"
          value={settings.pace}
          onChange={(pace) => onChange({ pace })}
        />
      )}
      <Switches labels={SWITCHES} settings={settings} onChange={onChange} />
    </>
  );
}
