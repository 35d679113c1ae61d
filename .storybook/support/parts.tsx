import { TetrisRoot } from '@minofall/react';
import type { ComponentType, CSSProperties } from 'react';
import type { GameStory } from './game-meta';

/** A story that shows these parts in a root, and the code for that. */
export function withParts(
  parts: readonly ComponentType[],
  style: CSSProperties = {},
): Required<Pick<GameStory, 'render' | 'parameters'>> {
  return {
    parameters: { frame: false, parts: parts.map((part) => part.displayName) },
    render: (args) => (
      <TetrisRoot {...args} className="story-part" style={style}>
        {parts.map((Part) => (
          <Part key={Part.displayName} />
        ))}
      </TetrisRoot>
    ),
  };
}
