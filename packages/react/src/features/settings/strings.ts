import { defineStrings, joinStrings, type LabelsOf } from '../../languages/translate';
import { screenStrings } from '../../parts/screens/strings';

const own = /* @__PURE__ */ defineStrings(
  {
    generalTab: 'General',
    handlingTab: 'Handling',
    gamepadTab: 'Gamepad',
    touchTab: 'Touch',
    reset: 'Reset',
    settingsNotLoaded: 'The settings could not be loaded.',
    settingsNotSaved: 'Settings cannot be stored here. They last until the page closes.',
    preset: 'Preset',
    arrowsPreset: 'Arrows',
    wasdPreset: 'WASD',
    remove: 'Remove',
    keyRefused: 'That key cannot be used.',
    noGamepad: 'Press a button on a gamepad to connect it.',
    repeatDelay: 'Wait before repeat (DAS)',
    repeatRate: 'Time between moves (ARR)',
    softDropRate: 'Soft drop, time a row',
    repeatCut: 'Wait after a new piece (DCD)',
    instant: 'Instant',
    likeSideways: 'As sideways',
    noCut: 'None',
    tryHandling: 'Try it here',
    volume: 'Volume',
    music: 'Music',
    effects: 'Effects',
    offEffects: 'Off',
    gentleEffects: 'Gentle',
    fullEffects: 'Full',
    showPatterns: 'Patterns on pieces',
    sensitivity: 'Gesture sensitivity',
    touchButtons: 'Touch buttons',
    touchLayout: 'Layout',
    rightHanded: 'Right-handed',
    leftHanded: 'Left-handed',
    gamePace: 'Pace',
    normalPace: 'Normal',
    slowPace: 'Slow',
    stepMode: 'Step mode: pieces wait for you',
    paceNote: 'Pace and step mode apply from the next game, and have their own high scores.',
    addBinding: 'Add to {{command}}',
    pressKey: 'Press a key for {{command}}.',
    pressButton: 'Press a gamepad button for {{command}}.',
    bound: '{{key}} is now {{command}}.',
    clash: '{{key}} is now {{command}}, and no longer {{before}}.',
    unbound: '{{key}} is no longer {{command}}.',
    nothingBound: 'Nothing is set for {{command}}.',
    padButton: 'Button {{number}}',
    padAxis: 'Axis {{number}}{{sign}}',
    milliseconds: '{{count, number}} ms',
  },
  (t) => ({
    addBinding: (command: string) => t('addBinding', { command }),
    pressKey: (command: string) => t('pressKey', { command }),
    pressButton: (command: string) => t('pressButton', { command }),
    /** In these three, `key` is the name of a key or of a gamepad button. */
    bound: (key: string, command: string) => t('bound', { key, command }),
    clash: (key: string, command: string, before: string) => t('clash', { key, command, before }),
    unbound: (key: string, command: string) => t('unbound', { key, command }),
    nothingBound: (command: string) => t('nothingBound', { command }),
    /** Names a button of a gamepad that has no standard mapping. They count from 1. */
    padButton: (number: number) => t('padButton', { number }),
    /** The same for one way along an axis, where `sign` is "−" or "+". */
    padAxis: (number: number, sign: string) => t('padAxis', { number, sign }),
    milliseconds: (count: number) => t('milliseconds', { count }),
  }),
);

export const settingsStrings = /* @__PURE__ */ joinStrings(screenStrings, own);

export type SettingsLabels = LabelsOf<typeof settingsStrings>;
