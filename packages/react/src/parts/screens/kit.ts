// The public pieces of screens. `npm run imports` checks that the built-in screens use no others.
export { TetrisPiece } from '../board/TetrisPiece';
export { TetrisButton, type TetrisButtonProps } from '../buttons';
export { useTetris, useTetrisControls } from '../scope';
export { TetrisHighScores } from '../scores/TetrisHighScores';
export { TetrisNameField } from '../scores/TetrisNameField';
export { type TetrisScores, useTetrisScores } from '../scores/use-scores';
export { type TetrisKey, useTetrisKeys } from '../use-keys';
export { useTetrisLabels } from '../use-tetris-labels';
export { TetrisHowToPlay } from './help/TetrisHowToPlay';
export { TetrisResultStats, TetrisResultSummary } from './result-pieces';
export { TetrisChoiceField } from './TetrisChoiceField';
export { TetrisGoal } from './TetrisGoal';
export { TetrisMoment } from './TetrisMoment';
export { TetrisPace } from './TetrisPace';
export { TetrisScreen, type TetrisScreenProps } from './TetrisScreen';
export { type TetrisChoice, type TetrisMenu, useTetrisMenu } from './use-menu';
export { useTetrisResult } from './use-result';
