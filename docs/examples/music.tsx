import { Tetris } from '@minofall/react';
import { music } from '@minofall/react/features';

export const WithMusic = () => <Tetris features={[music]} />;
