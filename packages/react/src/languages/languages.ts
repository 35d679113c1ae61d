import { englishLabels } from './english';
import type { Labels, TetrisLabels } from './labels';
import { polishLabels } from './polish';

/** The built-in languages. */
export type TetrisLanguage = 'en' | 'pl';

export const LANGUAGES: Record<TetrisLanguage, Labels> = { en: englishLabels, pl: polishLabels };

interface Wording {
  readonly language?: TetrisLanguage | undefined;
  readonly labels?: Partial<TetrisLabels> | undefined;
}

/** The language stands in for the labels that the host leaves out. */
export function labelsOf({ language = 'en', labels }: Wording): Labels {
  const table = LANGUAGES[language];
  const given = Object.entries(labels ?? {}).filter(([, label]) => label !== undefined);
  const keyNames = { ...table.keyNames, ...labels?.keyNames };
  return { ...table, ...Object.fromEntries(given), keyNames };
}
