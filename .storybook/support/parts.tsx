import { TetrisRoot } from '@minofall/react';
import type { ComponentType, CSSProperties } from 'react';
import type { GameStory } from './game-meta';

/** A root has no size or layout of its own. */
const LAYOUT: CSSProperties = { display: 'grid', gap: 12, width: 'fit-content', padding: 20 };

/** A story that shows these parts in a root, and the code for that. */
export function withParts(
  parts: readonly ComponentType[],
  layout: CSSProperties = {},
): Required<Pick<GameStory, 'render' | 'parameters'>> {
  const style = { ...LAYOUT, ...layout };
  return {
    parameters: { frame: false, style, parts: parts.map((part) => part.displayName) },
    render: (args) => (
      <TetrisRoot {...args} className="story-part" style={style}>
        {parts.map((Part) => (
          <Part key={Part.displayName} />
        ))}
      </TetrisRoot>
    ),
  };
}
