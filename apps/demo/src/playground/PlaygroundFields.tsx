import type { ReactNode } from 'react';
import { MODES } from '../modes';
import type { FieldsProps } from '../settings/field-props';
import { LANGUAGES } from '../settings/languages';
import { Switches } from '../settings/Switches';
import {
  BOT_LEVELS,
  BOT_STYLES,
  goalsOf,
  hasEffect,
  LANGUAGE_TAGS,
  MAX_SEED_LENGTH,
  OPPONENTS,
  PLAYERS,
  WINS,
} from '../settings/settings';
import { ThemeField } from '../settings/ThemeField';
import { Segments, Slider } from '../ui/fields';

const PLAYER_NAMES = { auto: 'The bot', manual: 'You' };
const OPPONENT_NAMES = { none: 'None', bot: 'Bot', human: 'A friend' };
const LOOK_SWITCHES = { patterns: 'Patterns on the pieces', effects: 'Effects' };
const PLAY_SWITCHES = {
  gravity: 'Gravity',
  undo: 'Undo',
  hint: 'Hints',
  coach: 'Coach',
  menu: 'Choices on the start screen',
};
const STYLE_NAMES = { survive: 'Safe', attack: 'To score' };

export function LookFields({ settings, onChange }: FieldsProps): ReactNode {
  return (
    <>
      <ThemeField value={settings.theme} onChange={(theme) => onChange({ theme })} />
      <Segments
        label="Language"
        values={LANGUAGE_TAGS}
        nameOf={(tag) => <span lang={tag}>{LANGUAGES[tag].name}</span>}
        value={settings.language}
        onChange={(language) => onChange({ language })}
      />
      <Switches labels={LOOK_SWITCHES} settings={settings} onChange={onChange} />
    </>
  );
}

export function PlayerFields({ settings, onChange }: FieldsProps): ReactNode {
  return (
    <>
      {hasEffect(settings, 'opponent') && (
        <Segments
          label="Opponent"
          values={OPPONENTS}
          nameOf={(opponent) => OPPONENT_NAMES[opponent]}
          value={settings.opponent}
          onChange={(opponent) => onChange({ opponent })}
        />
      )}
      {hasEffect(settings, 'botLevel') && (
        <Slider
          label="Bot’s level"
          {...BOT_LEVELS}
          value={settings.botLevel}
          onChange={(botLevel) => onChange({ botLevel })}
        />
      )}
      {hasEffect(settings, 'wins') && (
        <Slider
          label="Rounds to win"
          {...WINS}
          value={settings.wins}
          onChange={(wins) => onChange({ wins })}
        />
      )}
      {hasEffect(settings, 'mode') && (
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
          maxLength={MAX_SEED_LENGTH}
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
        values={goalsOf(settings)}
        nameOf={(id) => MODES[id].title}
        value={settings.goal}
        onChange={(goal) => onChange({ goal })}
      />
      <Switches labels={PLAY_SWITCHES} settings={settings} onChange={onChange} />
    </>
  );
}
