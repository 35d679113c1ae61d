import { createGame, modernRules, toText } from '@minofall/engine';
import { createPilot } from '@minofall/engine/bot';

export function watch(print: (text: string) => void): () => void {
  const game = createGame({ rules: modernRules(), seed: 42 });
  const pilot = createPilot(game, { onAction: (action) => print(`pressed ${action}`) });
  game.subscribe((state) => print(toText(state)));
  const timer = setInterval(() => pilot.advance(20), 20);
  return () => clearInterval(timer);
}
