// Format 2 lists the inputs that its game used, so a new action, or an input that carries data,
// needs no code of its own. Its readers refuse what they do not know, since it may change the game.
import { isRecord } from '../core/options';
import { INPUTS, type Input } from '../game/input-log';
import { OUTCOMES } from '../game/state';
import { MAX_ATTACK } from '../rules/attack';
import { isHandlingName, resolveHandling } from '../rules/handling';
import type { Data, GameTextKind } from './envelope';
import { ensure, refuse } from './errors';
import { readInteger, readList } from './fields';
import type { Format } from './format';
import { CARRY, keyOf } from './write-recording';

const SETTINGS = ['board', 'queue', 'pace', 'repeat', 'gravity', 'goal', 'limit', 'undo'];

const COMMON_FIELDS = [
  ...['rules', 'options', 'seed', ...SETTINGS],
  ...['time', 'status', 'score', 'lines', 'level', 'assists', 'outcome', 'codes'],
];

const FIELDS: Record<GameTextKind, readonly string[]> = {
  replay: [...COMMON_FIELDS, 'position', 'garbage'],
  save: [
    ...COMMON_FIELDS,
    ...['record', 'rulesPrint'],
    ...['stack', 'falling', 'hold', 'next', 'blocks', 'dealt', 'bag'],
    ...['place', 'lastTurn', 'lowestRow', 'resetsLeft', 'timers', 'timeFraction'],
    ...['holdUsed', 'previewOn', 'previewUsed', 'combo', 'lastClear', 'counts', 'redo'],
    ...['handling', 'delay', 'memory', 'placed'],
  ],
};

const KNOWN_INPUTS = new Map(
  Object.values(INPUTS)
    .flatMap((inputs) => Object.values(inputs))
    .map((input) => [keyOf(input), input]),
);

function refuseUnknown(what: string, value: unknown): never {
  const name = JSON.stringify(value).slice(0, 60);
  refuse('newerVersion', `The game has the ${what} ${name}: it needs a newer Minofall.`);
}

export function refuseUnknownFields(data: Data, known: readonly string[]): void {
  const unknown = Object.keys(data).find((name) => !known.includes(name));
  if (unknown !== undefined) refuseUnknown('field', unknown);
}

export function readRepeatInput(value: Data): Extract<Input, { type: 'repeat' }> {
  const { type, repeat, ...others } = value;
  ensure(isRecord(repeat), 'repeat');
  const isKnown = !Object.keys(others).length && Object.keys(repeat).every(isHandlingName);
  if (!isKnown) refuseUnknown('input', value);
  return { type: 'repeat', repeat: resolveHandling(repeat) };
}

function readGarbageInput(value: Data): Input {
  const { type, rows, ...others } = value;
  if (Object.keys(others).length) refuseUnknown('input', value);
  return { type: 'garbage', rows: readInteger(rows, 'rows', 1, MAX_ATTACK) };
}

export function readInput(value: unknown): Input {
  ensure(isRecord(value), 'codes');
  if (value.type === 'repeat') return readRepeatInput(value);
  if (value.type === 'garbage') return readGarbageInput(value);
  return KNOWN_INPUTS.get(keyOf(value as Input)) ?? refuseUnknown('input', value);
}

export const format2: Format = {
  version: 2,
  settings: [...SETTINGS, 'garbage'],

  readFields(kind, data) {
    refuseUnknownFields(data, FIELDS[kind]);
    ensure(data.outcome === null || typeof data.outcome === 'string', 'outcome');
    const outcome = [null, ...OUTCOMES].find((known) => known === data.outcome);
    if (outcome === undefined) refuseUnknown('outcome', data.outcome);
    const inputs = readList(data.codes, 'codes', 0, Infinity).map(readInput);
    ensure(new Set(inputs.map(keyOf)).size === inputs.length, 'codes');
    return { table: { inputs, carry: CARRY }, outcome };
  },
};
