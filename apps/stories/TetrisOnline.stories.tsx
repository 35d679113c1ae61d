import { TetrisOnline, type TetrisOnlineProps } from '@minofall/online';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { type ReactNode, useState } from 'react';
import { expect } from 'storybook/test';
import { withFrame } from '../../.storybook/support/game-meta';
import { following } from '../../.storybook/support/language';
import { memoryStorage } from '../../.storybook/support/storage';

const storage = memoryStorage();
const Online = following(TetrisOnline);

/** The control changes with each letter, and half an address must not be asked for its games. */
function AfterConsent(props: TetrisOnlineProps): ReactNode {
  const [isConnected, setConnected] = useState(false);
  if (isConnected) return <Online {...props} storage={storage} />;
  return (
    <div className="story-note">
      <strong>This story needs a server</strong>
      <span>
        Start one with <code>minofall-server</code>, or with <code>npm start</code> in a clone, and
        put the address that it prints in the <code>server</code> control. Open the story in a
        second tab for an opponent.
      </span>
      <button type="button" disabled={!props.server} onClick={() => setConnected(true)}>
        Connect
      </button>
    </div>
  );
}

const meta = {
  title: 'Components/TetrisOnline',
  tags: ['!autodocs'],
  decorators: [withFrame],
  args: { server: '', theme: 'system' },
  argTypes: { theme: { control: 'select', options: ['system', 'light', 'dark', 'terminal'] } },
  parameters: { docs: { codePanel: false } },
  render: (args) => <AfterConsent key={args.server} {...args} />,
} satisfies Meta<TetrisOnlineProps>;
export default meta;

export const Playground: StoryObj<typeof meta> = {
  async play({ canvas, args }) {
    const connect = await canvas.findByRole('button', { name: 'Connect' });
    await expect(connect).toHaveProperty('disabled', !args.server);
  },
};
