// This entry is plain data, with no client directive, so that a server component can pass it on.
import type { TetrisLanguage } from './messages';
import de from './translations/de.json' with { type: 'json' };
import es from './translations/es.json' with { type: 'json' };
import fr from './translations/fr.json' with { type: 'json' };
import ja from './translations/ja.json' with { type: 'json' };
import pl from './translations/pl.json' with { type: 'json' };
import ptBR from './translations/pt-BR.json' with { type: 'json' };

export { english } from './english';
export type { TetrisLanguage };

/** French, for the `language` prop. */
export const french: TetrisLanguage = fr;
/** German, for the `language` prop. */
export const german: TetrisLanguage = de;
/** Japanese, for the `language` prop. */
export const japanese: TetrisLanguage = ja;
/** Polish, for the `language` prop. */
export const polish: TetrisLanguage = pl;
/** Brazilian Portuguese, for the `language` prop. */
export const portuguese: TetrisLanguage = ptBR;
/** Spanish, for the `language` prop. */
export const spanish: TetrisLanguage = es;
