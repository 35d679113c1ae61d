import { retroRules } from '@minofall/engine/variants';
import { Tetris } from '@minofall/react';

export const Retro = () => <Tetris rules={retroRules({ level: 9 })} />;
