import { TetrisVersus } from '@minofall/react';

export const Duel = () => <TetrisVersus rules="modern" botLevel={3} />;
export const Friends = () => <TetrisVersus opponent="human" pieces="hard" wins={3} />;
export const Race = ({ replay }: { replay: string }) => <TetrisVersus opponent={{ replay }} />;
