// What is in the shadow root.
import type { TetrisProps } from '@minofall/react';
import { nextGameOptions, RootStyles, StyleSheet, settingsOf } from '@minofall/react/internal';
import {
  type ComponentType,
  createContext,
  type KeyboardEvent,
  type ReactNode,
  useContext,
  useLayoutEffect,
  useMemo,
} from 'react';
import { describeError, logError } from './errors';
import hostCss from './host.css?inline';
import { LastThatWorked } from './LastThatWorked';
import type { Members } from './members';
import { useCode } from './use-code';
import { usePageLanguage } from './use-language';
import { useProps, type Values } from './use-props';
import { useSlots } from './use-slots';

interface PresetModule {
  readonly Preset: ComponentType<Pick<TetrisProps, 'language'>>;
}

export type PresetCode = PresetModule | (() => Promise<PresetModule>);

interface HostProps {
  readonly element: HTMLElement;
  readonly members: Members;
  readonly code: PresetCode;
  readonly values: Values;
  readonly wiring: object;
  /** `isLoading` is true while the values need code that has not arrived. */
  onRender(isLoading: boolean): void;
}

/** A pause comes apart from the other props, so that it reaches a game which keeps its old ones. */
const PausedContext = createContext(false);

/** Renders what a function gives, so that an error boundary gets what it throws. */
function Call({ render }: { render(isPaused: boolean): ReactNode }): ReactNode {
  return render(useContext(PausedContext));
}

/** The page cannot see that these keys go to a field, and would take a name for its shortcuts. */
function keepTyping(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  const isOurs = event.currentTarget.contains(target);
  if (isOurs && target.matches('input, select') && !['Tab', 'Escape'].includes(event.key))
    event.stopPropagation();
}

export function Host({ element, members, code, values, wiring, onRender }: HostProps): ReactNode {
  const isLazy = typeof code === 'function';
  const preset = useCode(isLazy ? code : undefined);
  const language = usePageLanguage(element, values.language === undefined);
  const { needs, getProps } = useProps(values);
  const slots = useSlots(element, members.slots);
  const isLoading = [preset, language, ...needs].some(({ isAwaited }) => isAwaited);
  useLayoutEffect(() => onRender(isLoading));

  const game = useMemo(() => {
    function render(isPaused: boolean): ReactNode {
      for (const { error } of [preset, ...needs]) if (error) throw error;
      const { Preset } = (isLazy ? preset.module : code) as PresetModule;
      // With `false`, the pause key would only ask the page to pause.
      const paused = isPaused ? { paused: true } : {};
      const props = { language: language.module, ...getProps(), ...paused, ...slots, ...wiring };
      // A preset that is in play finds a bad option for its next game only when that starts.
      const checkNextGame = (): undefined => void settingsOf(nextGameOptions(props, {}));
      return (
        <>
          <Preset {...props} />
          {'goal' in members.props && <Call render={checkNextGame} />}
        </>
      );
    }
    return <Call render={render} />;
  }, [members, isLazy, code, preset, needs, getProps, language, slots, wiring]);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps keys in
    <div className="host" onKeyDown={keepTyping} onKeyPress={keepTyping} onKeyUp={keepTyping}>
      <RootStyles looks={{}}>
        <StyleSheet css={hostCss} />
        <PausedContext.Provider value={values.paused === true}>
          <LastThatWorked onError={(error) => logError(element, describeError(error, values))}>
            {isLoading ? undefined : game}
          </LastThatWorked>
        </PausedContext.Provider>
      </RootStyles>
    </div>
  );
}
