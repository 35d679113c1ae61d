import { defineStrings } from '../../languages/translate';

export const bossStrings = /* @__PURE__ */ defineStrings({ bossPrompt: 'A>' });
