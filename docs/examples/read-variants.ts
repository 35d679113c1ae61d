import { openReplay } from '@minofall/engine/replay';
import { retroRules, spitefulRules, zenRules } from '@minofall/engine/variants';

const rules = [retroRules(), spitefulRules(), zenRules()];

export const open = (text: string) => openReplay(text, { rules });
