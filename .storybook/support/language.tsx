// The toolbar's choice of language.
import type { TetrisLanguage } from '@minofall/react/languages';
import * as languages from '@minofall/react/languages';
import type { Decorator, Preview } from '@storybook/react-vite';
import {
  type ComponentType,
  createContext,
  type ReactNode,
  useContext,
  useEffect,
  useState,
} from 'react';
import { STORY_FINISHED } from 'storybook/internal/core-events';
import { addons } from 'storybook/preview-api';

const { english: _, ...rest } = languages;

/** By the name of the export. English needs no prop, so it is not here. */
export const TRANSLATIONS: Readonly<Record<string, TetrisLanguage>> = rest;

export const languageSwitch: Preview['globalTypes'] = {
  language: {
    description: 'The language of the games',
    toolbar: {
      icon: 'globe',
      dynamicTitle: true,
      items: Object.entries(languages).map(([value, { locale }]) => ({
        value,
        title: new Intl.DisplayNames('en', { type: 'language' }).of(locale) ?? locale,
      })),
    },
  },
};

const Chosen = createContext<TetrisLanguage | undefined>(undefined);

/** The component, in the toolbar's language unless it is given another. */
export function following<Props extends { language?: TetrisLanguage | undefined }>(
  Game: ComponentType<Props>,
): ComponentType<Props> {
  function Following(props: Props): ReactNode {
    const chosen = useContext(Chosen);
    return <Game {...props} language={props.language ?? chosen} />;
  }
  // Storybook reads a component's name and its table of props from these.
  const docs = Reflect.get(Game, '__docgenInfo');
  return Object.assign(Following, { displayName: Game.displayName, __docgenInfo: docs });
}

interface ChoiceProps {
  readonly language: TetrisLanguage | undefined;
  readonly waitsForPlay: boolean;
  readonly children: ReactNode;
}

function Choice({ language, waitsForPlay, children }: ChoiceProps): ReactNode {
  const [isWaiting, setWaiting] = useState(waitsForPlay);
  useEffect(() => {
    const stopWaiting = () => setWaiting(false);
    addons.getChannel().on(STORY_FINISHED, stopWaiting);
    return () => addons.getChannel().off(STORY_FINISHED, stopWaiting);
  }, []);
  return <Chosen value={isWaiting ? undefined : language}>{children}</Chosen>;
}

/** A play function finds things by their English names, so the language waits until it has run. */
export const withLanguage: Decorator = (Story, { globals, playFunction, viewMode }) => (
  <Choice
    language={TRANSLATIONS[globals.language]}
    waitsForPlay={viewMode === 'story' && !!playFunction}
  >
    <Story />
  </Choice>
);
