import { french, german, japanese, polish, portuguese, spanish } from '@minofall/react/languages';

/** By tag: what each calls itself, and its export. English needs no prop. */
export const LANGUAGES = {
  en: { name: 'English', exported: 'english', messages: undefined },
  pl: { name: 'Polski', exported: 'polish', messages: polish },
  de: { name: 'Deutsch', exported: 'german', messages: german },
  es: { name: 'Español', exported: 'spanish', messages: spanish },
  fr: { name: 'Français', exported: 'french', messages: french },
  'pt-BR': { name: 'Português', exported: 'portuguese', messages: portuguese },
  ja: { name: '日本語', exported: 'japanese', messages: japanese },
};
