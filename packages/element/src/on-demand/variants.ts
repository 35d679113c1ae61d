export {
  retroRules as retro,
  spitefulRules as spiteful,
  zenRules as zen,
} from '@minofall/engine/variants';
