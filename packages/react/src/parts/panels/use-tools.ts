import { isOffered } from '../../runtime/offers';
import { useConfig, useScene, useView } from '../scope';

const TOOLS = ['pause', 'toggleMode', 'toggleSound', 'hint', 'undo', 'redo'] as const;

type Tool = (typeof TOOLS)[number];

/** The commands of the toolbar that this game offers. */
export function useTools(): readonly Tool[] {
  const rules = useScene((scene) => scene.rules);
  const game = useView((view) => view.game);
  const config = useConfig((config) => config);
  return TOOLS.filter((command) => isOffered(command, rules, config, game));
}
