import type { ReactNode } from 'react';
import { MODE_IDS, MODES } from '../modes';
import type { FieldsProps } from '../settings/RuleFields';
import {
  BOT_STYLES,
  isInForce,
  LANGUAGES,
  LONGEST_SEED,
  OPPONENTS,
  PLAYERS,
} from '../settings/settings';
import { ThemeField } from '../settings/ThemeField';
import { Segments, Switch } from '../ui/fields';

const LANGUAGE_NAMES = { en: 'English', pl: 'Polski' };
const PLAYER_NAMES = { auto: 'The bot', manual: 'You' };
const OPPONENT_NAMES = { none: 'None', bot: 'Bot', human: 'A friend' };
const SWITCHES = [
  ['gravity', 'Gravity'],
  ['undo', 'Undo'],
  ['hint', 'Hints'],
  ['menu', 'Choices on the start screen'],
] as const;
const STYLE_NAMES = { survive: 'Safe', attack: 'To score' };

export function LookFields({ settings, onChange }: FieldsProps): ReactNode {
  return (
    <>
      <ThemeField value={settings.theme} onChange={(theme) => onChange({ theme })} />
      <Segments
        label="Language"
        values={LANGUAGES}
        nameOf={(language) => LANGUAGE_NAMES[language]}
        value={settings.language}
        onChange={(language) => onChange({ language })}
      />
      <div className="switches">
        <Switch
          label="Patterns on the pieces"
          value={settings.patterns}
          onChange={(patterns) => onChange({ patterns })}
        />
      </div>
    </>
  );
}

export function PlayerFields({ settings, onChange }: FieldsProps): ReactNode {
  return (
    <>
      <Segments
        label="Opponent"
        values={OPPONENTS}
        nameOf={(opponent) => OPPONENT_NAMES[opponent]}
        value={settings.opponent}
        onChange={(opponent) => onChange({ opponent })}
      />
      {isInForce(settings, 'mode') && (
        <>
          <Segments
            label="Player"
            values={PLAYERS}
            nameOf={(mode) => PLAYER_NAMES[mode]}
            value={settings.mode}
            onChange={(mode) => onChange({ mode })}
          />
          <Segments
            label="Bot plays"
            values={BOT_STYLES}
            nameOf={(style) => STYLE_NAMES[style]}
            value={settings.botStyle}
            onChange={(botStyle) => onChange({ botStyle })}
          />
        </>
      )}
      <label className="field">
        <span>Seed</span>
        <input
          type="text"
          placeholder="A new deal each game"
          maxLength={LONGEST_SEED}
          autoCapitalize="off"
          spellCheck={false}
          value={settings.seed}
          onChange={({ target }) => onChange({ seed: target.value })}
        />
      </label>
    </>
  );
}

export function GoalFields({ settings, onChange }: FieldsProps): ReactNode {
  return (
    <>
      <Segments
        label="Goal"
        values={MODE_IDS}
        nameOf={(id) => MODES[id].title}
        value={settings.goal}
        onChange={(goal) => onChange({ goal })}
      />
      <div className="switches">
        {SWITCHES.filter(([name]) => isInForce(settings, name)).map(([name, label]) => (
          <Switch
            key={name}
            label={label}
            value={settings[name]}
            onChange={(isOn) => onChange({ [name]: isOn })}
          />
        ))}
      </div>
    </>
  );
}
