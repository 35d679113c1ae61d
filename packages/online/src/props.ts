// What the props of `<TetrisOnline>` may be.
import { reject } from '@minofall/engine/internal';
import type { TetrisFeature } from '@minofall/react/features';
import {
  aCallback,
  aFunction,
  aString,
  asksForFeature,
  checkEach,
  checkEveryLabel,
  checkGroupOfLabels,
  isRuleSet,
  mustBe,
  onlineStrings,
  orNull,
  SOLO_PROPS,
  versusStrings,
} from '@minofall/react/internal';
import { type RootOptions, SERVER_PROPS, type TetrisOnlineProps } from './options';

function checkServer(name: string, server: unknown): void {
  if (typeof server !== 'string' || !/^(http|ws)s?:\/\/[^\s/]/i.test(server))
    reject(name, server, 'an address, such as "https://play.example.com"');
}

const someRuleSets = /* @__PURE__ */ mustBe(
  "a rule set of your own, or a list of them; gameName picks one of the server's games",
  (rules) => [rules].flat().every(isRuleSet),
);

/** A value that turns the feature off, such as `bot={false}`, is true of a room too. */
function checkSoloProp(name: string, value: unknown): void {
  if (asksForFeature(value)) reject(name, value, 'left out of <TetrisOnline>');
}

function checkServerProp(name: string, value: unknown): void {
  reject(name, value, 'left out of <TetrisOnline>, whose server sets up and runs each round');
}

export const ROOT_CHECKS: NonNullable<TetrisFeature<RootOptions>['props']> = {
  server: checkServer,
  join: /* @__PURE__ */ orNull(aString),
  name: aString,
  token: aString,
  gameName: aString,
  ownRules: someRuleSets,
  roomLink: aFunction,
  onRoundOver: aCallback,
  onError: aCallback,
};

export function checkOnlineProps(props: TetrisOnlineProps): void {
  checkServer('server', props.server);
  const checks = {
    ...Object.fromEntries(SOLO_PROPS.map((name) => [name, checkSoloProp])),
    ...Object.fromEntries(SERVER_PROPS.map((name) => [name, checkServerProp])),
    ...ROOT_CHECKS,
    rules: someRuleSets,
  };
  checkEach(checks, props);
  const { online, ...labels } = props.labels ?? {};
  checkEveryLabel({ labels });
  checkGroupOfLabels('versus', versusStrings, labels.versus);
  checkGroupOfLabels('online', onlineStrings, online);
}
