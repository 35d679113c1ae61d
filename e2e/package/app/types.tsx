// The compiler must take these as they stand, and refuse each line that is marked.
import { classicRules } from '@minofall/engine';
import { Tetris, TetrisCore, type TetrisProps, TetrisRoot, TetrisVersus } from '@minofall/react';
import { keyboard, sound } from '@minofall/react/features';
import { type ComponentProps, type ComponentRef, lazy, memo } from 'react';

interface OwnProps extends TetrisProps {
  readonly heading?: string;
}

export const Wrapped = ({ heading, ...props }: OwnProps) => <Tetris title={heading} {...props} />;
export const Spread = (props: ComponentProps<typeof Tetris>) => <Tetris {...props} />;

export const Remembered = memo(Tetris);
export const Later = lazy(async () => ({ default: TetrisVersus }));
export const restart = (handle: ComponentRef<typeof Tetris>) => handle.restart();

const hoisted = [keyboard, sound];

export const accepted = [
  <Remembered key="memo" speed={5} />,
  <Later key="lazy" wins={3} />,
  <Tetris key="default" speed={5} pieces="hard" />,
  <Tetris key="named" rules="classic" speed={5} />,
  <Tetris key="made" rules={classicRules()} risingSpeed />,
  <Tetris key="level" rules="modern" level={5} />,
  <TetrisCore key="core" features={[keyboard, sound]} sound keymap={{ pause: ['KeyO'] }} />,
  <TetrisCore key="hoisted" features={hoisted} sound />,
  <TetrisCore key="bare" features={[]} autoStart />,
];

// @ts-expect-error
export const speed = <Tetris rules="modern" speed={5} />;
// @ts-expect-error
export const pieces = <TetrisRoot rules={{ id: 'quatris' }} pieces="hard" />;
// @ts-expect-error
export const rising = <TetrisVersus rules="console" risingSpeed />;
// @ts-expect-error
export const missing = <TetrisCore features={[keyboard]} sound />;
