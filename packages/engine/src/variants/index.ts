export { type RetroOptions, retroRules } from './retro';
export { spitefulRules } from './spiteful';
export { type ZenOptions, zenRules } from './zen';
