// The public pieces of screens. `npm run imports` checks that the built-in screens use no others.
export { TetrisPiece } from '../board/TetrisPiece';
export { type TetrisKey, useTetrisKeys } from '../input/use-keys';
export { TetrisButton, type TetrisButtonProps } from '../parts/buttons';
export { useTetris, useTetrisControls, useTetrisLabels } from '../parts/scope';
export { TetrisHighScores } from '../scores/TetrisHighScores';
export { type TetrisScores, useTetrisScores } from '../scores/use-scores';
export { TetrisHowToPlay } from './help/TetrisHowToPlay';
export { TetrisResultStats, TetrisResultSummary } from './result-pieces';
export { TetrisChoiceField } from './TetrisChoiceField';
export { TetrisGoal } from './TetrisGoal';
export { TetrisNameField } from './TetrisNameField';
export { TetrisScreen, type TetrisScreenProps } from './TetrisScreen';
export { type TetrisChoice, type TetrisMenu, useTetrisMenu } from './use-menu';
export { useTetrisResult } from './use-result';
