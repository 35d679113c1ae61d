import type { Block } from '@minofall/engine';
import type { ComponentPropsWithoutRef, ReactNode } from 'react';
import boardCss from '../board/board.css?inline';
import { Preview, Previews } from '../board/Previews';
import previewCss from '../board/previews.css?inline';
import { fitWords } from '../fit-words';
import { definePart, joinClasses } from '../part';
import { StyleSheet } from '../StyleSheet';
import { useConfig, useIsBoardHidden, useLabels, useScene, useScope, useStore } from '../scope';
import captionCss from './caption.css?inline';
import { Figure } from './Figure';
import { Label } from './Label';
import panelCss from './panels.css?inline';
import { panelStrings } from './strings';

type DivProps = ComponentPropsWithoutRef<'div'>;

/** The coming pieces. Renders nothing where the rules show none. */
export const TetrisNext = /* @__PURE__ */ definePart<HTMLDivElement, DivProps>(
  'TetrisNext',
  'minofall-panel minofall-next',
  [panelCss, boardCss, previewCss],
  (props) => {
    const labels = useLabels(panelStrings);
    const slots = useScene((scene) => scene.rules.preview);
    const next = useScene((scene) => scene.next);
    const isHidden = useIsBoardHidden();
    if (!slots) return null;
    return (
      <div {...props}>
        <Label text={labels.next} />
        <Previews blocks={isHidden ? [] : next} slots={slots} />
      </div>
    );
  },
);

function useHold(): {
  readonly block: Pick<Block, 'name' | 'color'> | undefined;
  readonly canHold: boolean;
} {
  const hold = useScene((scene) => scene.hold);
  // The piece would otherwise blink at each lock.
  const canHold = useScene(({ canHold, phase }) => canHold || !!phase?.endsWith('Delay'));
  const isHidden = useIsBoardHidden();
  return { block: hold && !isHidden ? hold : undefined, canHold };
}

/** The piece put aside. Renders nothing where the rules have no hold. */
export const TetrisHold = /* @__PURE__ */ definePart<HTMLDivElement, DivProps>(
  'TetrisHold',
  'minofall-panel minofall-hold',
  [panelCss, boardCss, previewCss],
  (props) => {
    const labels = useLabels(panelStrings);
    const isOffered = useScene((scene) => scene.rules.actions.includes('hold'));
    const { block, canHold } = useHold();
    if (!isOffered) return null;
    return (
      <div data-available={canHold} {...props}>
        <Label text={labels.hold} />
        <Preview block={block} />
      </div>
    );
  },
);

/** The piece put aside, if there is one, as a picture for a button. */
export function HeldPiece(): ReactNode {
  const { block, canHold } = useHold();
  if (!block) return null;
  return (
    <span className={joinClasses('minofall-held', !canHold && 'minofall-spent')}>
      <StyleSheet css={boardCss} />
      <Preview block={block} isSilent />
    </span>
  );
}

/** How many of each shape have been dealt. Shown once a game is on, if its rules ask for it. */
export const TetrisDealt = /* @__PURE__ */ definePart<HTMLDivElement, DivProps>(
  'TetrisDealt',
  'minofall-panel minofall-dealt',
  [panelCss, boardCss, previewCss],
  (props) => {
    const labels = useLabels(panelStrings);
    const { pieces } = useScene((scene) => scene.rules);
    const dealt = useScene(
      ({ rules, status, dealt }) => rules.showsDealt && status !== 'ready' && dealt,
    );
    if (!dealt) return null;
    return (
      <div {...props}>
        <Label text={labels.dealt} />
        {pieces.map(({ name }, kind) => (
          <div key={name} className="minofall-count">
            <Preview block={{ name, color: kind + 1 }} />
            <Figure value={dealt[kind] ?? 0} />
          </div>
        ))}
      </div>
    );
  },
);

/** Shown during a game that help has taken out of the high scores. */
function NotRanked(): ReactNode {
  const labels = useLabels(panelStrings);
  const isAssisted = useStore(useScope().seat.stats, ({ isAssisted }) => isAssisted);
  const isOn = useScene(({ status }) => status !== 'over');
  const hasRanks = useConfig(({ isRanked, isUnattended }) => isRanked && !isUnattended);
  if (!isAssisted || !isOn || !hasRanks) return null;
  return (
    <div ref={fitWords(labels.notRanked)} className="minofall-unranked">
      {labels.notRanked}
    </div>
  );
}

interface StatProps {
  readonly name: 'score' | 'lines' | 'level';
  readonly label: string;
}

function Stat({ name, label }: StatProps): ReactNode {
  return (
    <div className="minofall-stat">
      <Label text={label} />
      <div className="minofall-value" data-stat={name}>
        <Figure value={useScene((scene) => scene[name])} />
      </div>
    </div>
  );
}

/** The score, the lines, the level or speed, and a mark on a game that is not ranked. */
export const TetrisStats = /* @__PURE__ */ definePart<HTMLDivElement, DivProps>(
  'TetrisStats',
  'minofall-panel minofall-stats',
  [panelCss],
  (props) => {
    const labels = useLabels(panelStrings);
    const { levelName, showsLevel = true } = useScene(({ rules }) => rules);
    return (
      <div {...props}>
        <Stat name="score" label={labels.score} />
        <Stat name="lines" label={labels.lines} />
        {showsLevel && <Stat name="level" label={labels[levelName]} />}
        <NotRanked />
      </div>
    );
  },
);

/** Explains the rule that the bot has just shown. Renders nothing when there is no caption. */
export const TetrisCaption = /* @__PURE__ */ definePart<HTMLDivElement, DivProps>(
  'TetrisCaption',
  'minofall-panel minofall-caption',
  [panelCss, captionCss],
  (props) => {
    const hasCaptions = useConfig(({ hasCaptions }) => hasCaptions);
    const caption = useStore(useScope().seat.advice, ({ caption }) => caption);
    return hasCaptions && caption ? <div {...props}>{caption}</div> : null;
  },
);
