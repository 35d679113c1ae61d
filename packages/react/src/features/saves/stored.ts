// What is stored under a `persistKey`.
import { BOT_STYLES, type Choices } from '../../runtime/config';
import { type Schema, StoredDocument, type TetrisStorage } from '../../runtime/storage';

/** Saves from versions 0.1.0 and 0.2.0 have only `game` and `assisted`. */
export interface SavedGame {
  /** The text of the save. */
  readonly game: string;
  /** Stays the same for as long as the game lasts, whichever tab plays it. */
  readonly id?: string | undefined;
  /** Tells which tab wrote it. */
  readonly writer?: string | undefined;
  /** The props that it was started with, from `setupOf`. */
  readonly setup?: string | undefined;
  readonly assisted?: boolean | undefined;
}

/** The choices under the names that format 1 gives them. */
type StoredChoices = Omit<Choices, 'ruleOptions'> & { readonly picks: Choices['ruleOptions'] };

export function toStored({ ruleOptions, ...others }: Choices): StoredChoices {
  return { picks: ruleOptions, ...others };
}

export function choicesIn(stored: Stored | undefined): Choices {
  const { picks = {}, mode, botStyle, soundOn } = stored?.settings ?? {};
  return { ruleOptions: picks, mode, botStyle, soundOn };
}

/** The game of the tab that wrote last, and the other unfinished ones. */
export interface Stored extends Partial<SavedGame> {
  readonly settings: StoredChoices;
  readonly others?: readonly SavedGame[] | undefined;
}

function areChoices(settings: StoredChoices | undefined): boolean {
  return (
    settings?.picks?.constructor === Object &&
    [undefined, 'manual', 'auto'].includes(settings.mode) &&
    [undefined, ...BOT_STYLES].includes(settings.botStyle) &&
    [undefined, false, true].includes(settings.soundOn)
  );
}

function isSavedGame(saved: Partial<SavedGame> | null): saved is SavedGame {
  return typeof saved?.game === 'string';
}

/** The one that was written last comes first. */
export function gamesIn({ settings, others = [], ...last }: Stored): SavedGame[] {
  // In a damaged text, `others` may not be a list.
  return [last, others].flat().filter(isSavedGame);
}

const SCHEMA: Schema<Stored> = {
  isValid: ({ settings, game = '', others = [] }) =>
    areChoices(settings) && [{ game }, ...others].every(isSavedGame),
  salvage: (stored) => ({
    settings: areChoices(stored.settings) ? stored.settings : { picks: {} },
    others: gamesIn(stored),
  }),
};

export function openDocument(
  storage: TetrisStorage | undefined,
  key: string,
): StoredDocument<Stored> {
  return new StoredDocument(storage, key, SCHEMA);
}
