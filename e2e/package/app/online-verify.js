// Usage: node online-verify.js REPLAY
import { modernRules } from '@minofall/engine';
import { verifyMatch } from '@minofall/engine/match';

const expect = { rules: modernRules() };
console.log(JSON.stringify(verifyMatch(process.argv[2], { expect, anySeed: true })));
