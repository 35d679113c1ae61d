import { forwardRef, type ReactNode, useState } from 'react';
import {
  TetrisButton,
  TetrisChoiceField,
  TetrisHighScores,
  TetrisObjective,
  TetrisPiece,
  TetrisScreen,
  type TetrisScreenProps,
  useTetris,
  useTetrisControls,
  useTetrisLabels,
  useTetrisMenu,
} from '../kit';

const SAMPLES = 5;

function Samples(): ReactNode {
  const pieces = useTetris(({ rules }) => rules.pieces);
  return (
    <div className="minofall-samples" aria-hidden="true">
      {pieces.slice(-SAMPLES).map(({ name }) => (
        <TetrisPiece key={name} name={name} />
      ))}
    </div>
  );
}

/** Names the options that a table of scores is for. The starting level is not one of them. */
function Traits(): ReactNode {
  const labels: Record<string, unknown> = { ...useTetrisLabels() };
  const { choices, options, levelName } = useTetris((state) => state.rules);
  const traits = Object.keys(choices)
    .filter((name) => name !== levelName && options[name] !== false)
    .map((name) => (options[name] === true ? name : `${options[name]}`))
    .map((word) => (typeof labels[word] === 'string' ? labels[word] : word));
  return traits.length > 0 && <div className="minofall-note">{traits.join(' · ')}</div>;
}

/** The built-in start screen, with the high scores behind it. Children go above its buttons. */
export const TetrisStartScreen = /* @__PURE__ */ forwardRef<HTMLDivElement, TetrisScreenProps>(
  function TetrisStartScreen({ children, ...given }, ref) {
    const labels = useTetrisLabels();
    const { start, focus } = useTetrisControls();
    const { choices, hasScores } = useTetrisMenu();
    const [showsScores, setShowsScores] = useState(false);
    const props = { ...given, ref };

    function turnOver(): void {
      // The button is about to go, and focus would fall out of the game with it.
      focus();
      setShowsScores(!showsScores);
    }

    if (showsScores) {
      return (
        <TetrisScreen key="scores" data-screen="scores" {...props} title={labels.highScores}>
          <TetrisObjective />
          <Traits />
          <TetrisHighScores />
          <TetrisButton primary onClick={turnOver}>
            {labels.back}
          </TetrisButton>
        </TetrisScreen>
      );
    }
    return (
      <TetrisScreen key="start" data-screen="start" title={labels.title} {...props}>
        <Samples />
        <TetrisObjective />
        {choices.map((choice) => (
          <TetrisChoiceField key={choice.name} choice={choice} />
        ))}
        {children}
        <TetrisButton primary onClick={start}>
          {labels.start}
        </TetrisButton>
        {hasScores && <TetrisButton onClick={turnOver}>{labels.highScores}</TetrisButton>}
      </TetrisScreen>
    );
  },
);
