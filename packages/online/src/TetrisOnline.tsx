import type { TetrisCommand, TetrisHandle } from '@minofall/react';
import type { TetrisFeature } from '@minofall/react/features';
import {
  type AnyFeature,
  boss,
  type Contest,
  checkFeatures,
  createMatchCoach,
  createRewording,
  createSound,
  createSpeech,
  createTunePicker,
  effects,
  gamepad,
  keyboard,
  RootWithRetry,
  type RuntimeEvent,
  settings,
  touch,
  useStore,
  withFeatures,
} from '@minofall/react/internal';
import { type ForwardedRef, forwardRef, type ReactNode, useMemo, useState } from 'react';
import { OnlineLayout } from './board/OnlineLayout';
import { ModelContext } from './context';
import { createModel, type OnlineModel } from './model/model';
import { localGameOf } from './model/offers';
import { contestOf } from './model/show';
import { offerOf } from './model/visit';
import type { RootOptions, TetrisOnlineProps } from './options';
import { checkOnlineProps, ROOT_CHECKS } from './props';
import { ResultScreen } from './screens/ResultScreen';
import { RoundReview } from './screens/RoundReview';
import { StartScreen } from './screens/StartScreen';

/** Each of these would stop a round that goes on for everyone else. */
const NOT_OFFERED: readonly TetrisCommand[] = ['pause', 'restart', 'end', 'help'];

/** A spectator hears how the round goes, and not every move on eight boards. */
const FOR_SPECTATORS: readonly RuntimeEvent['type'][] = ['countdown', 'seatOver', 'gameOver'];

/** Gives the boards a shape until the server has listed a game that this page can play. */
const NO_GAME = { rules: 'modern' } as const;

function featuresOf(model: OnlineModel): AnyFeature[] {
  const online: TetrisFeature<RootOptions> = {
    name: 'online',
    needs: ['settings'],
    props: ROOT_CHECKS,
    configure: ({ commands, settingNames }) => ({
      commands: commands.filter((command) => !NOT_OFFERED.includes(command)),
      settingNames: settingNames.filter((name) => name !== 'pace' && name !== 'gravity'),
      hasGarbage: true,
      hasCountdown: true,
    }),
    attach: model.attach,
    screens: { start: StartScreen, result: ResultScreen },
  };
  const getContest = (): Contest => contestOf(model.show.get());
  const isHeard = ({ type }: RuntimeEvent): boolean =>
    model.show.get().isForFirst || FOR_SPECTATORS.includes(type);
  const reword = createRewording(getContest);
  const pickTune = createTunePicker(getContest);
  const speech = createSpeech((event, ...rest) => (isHeard(event) ? reword(event, ...rest) : []));
  const sound = createSound((event) => (isHeard(event) ? pickTune(event) : undefined));
  const coach = createMatchCoach(RoundReview);
  return [keyboard, gamepad, touch, online, speech, effects, sound, boss, settings, coach];
}

interface OnlineRootProps {
  readonly props: TetrisOnlineProps;
  readonly handleRef: ForwardedRef<TetrisHandle>;
}

function OnlineRoot({ props, handleRef }: OnlineRootProps): ReactNode {
  const { children, className = '', rules: ownRules, features: added, ...others } = props;
  const { gameName } = props;
  const [model] = useState(() => createModel(props));
  const [{ features }] = useState(() => withFeatures(featuresOf(model), added));
  const offer = useStore(model.visit, (visit) => offerOf(visit, { gameName, ownRules }));
  const game = useMemo(() => offer && localGameOf(offer, ownRules), [offer, ownRules]);
  const rootProps = {
    ...others,
    ...(game ?? NO_GAME),
    ownRules,
    className: `minofall-frame minofall-online ${className}`.trim(),
  };
  return (
    <ModelContext.Provider value={model}>
      <RootWithRetry features={features} props={rootProps} handleRef={handleRef}>
        <OnlineLayout />
        {children}
      </RootWithRetry>
    </ModelContext.Provider>
  );
}

/** A whole game against other people, in a room of a Minofall server. It fills its container. */
export const TetrisOnline = /* @__PURE__ */ forwardRef(function TetrisOnline(
  props: TetrisOnlineProps,
  ref: ForwardedRef<TetrisHandle>,
) {
  checkOnlineProps(props);
  // Another server or room remounts the game, which gives up its seat.
  const key = JSON.stringify([
    props.server,
    props.join || null,
    checkFeatures(props.features ?? []),
  ]);
  return <OnlineRoot key={key} props={props} handleRef={ref} />;
});
