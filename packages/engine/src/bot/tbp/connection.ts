import { isRecord } from '../../core/options';
import type { WorkerLike } from '../worker/messages';
import { openChannel, type ProcessLike } from './channel';
import { after } from './timers';

export type Message = Readonly<Record<string, unknown>>;

/** A conversation with a bot, one step at a time. After a failure, every step rejects with it. */
export interface Connection {
  send(message: Message): void;
  /** The bot's first message, whenever that came. */
  greeting(): Promise<unknown>;
  /** Sends a message, and waits for one of the type `answer`. */
  ask(message: Message, answer: string): Promise<Message>;
  pause(ms: number): Promise<unknown>;
  /** The reason completes the sentence "The bot …". */
  end(reason: string): void;
}

interface Waiter {
  readonly type: string | null;
  resolve(message: Message): void;
  reject(error: Error): void;
}

/** A bot that takes more than `timeout` milliseconds to answer is ended. */
export function connect(peer: WorkerLike | ProcessLike, timeout: number): Connection {
  let waiter: Waiter | undefined;
  let failure: Error | undefined;
  let hasGreeted = false;

  const channel = openChannel(peer, {
    onFailure: end,
    onMessage(message) {
      if (!isRecord(message)) return;
      hasGreeted ||= message.type === 'info';
      if (message.type === 'error') end(`reported an error: ${JSON.stringify(message.reason)}`);
      else if (message.type === waiter?.type) waiter?.resolve(message);
    },
  });

  function send(message: Message): void {
    if (!failure) channel.send(message);
  }

  function end(reason: string): void {
    if (failure) return;
    send({ type: 'quit' });
    failure = new Error(`The bot ${reason}.`);
    channel.close();
    waiter?.reject(failure);
  }

  function wait(type: string | null, ms: number, onTime: () => void): Promise<Message> {
    if (failure) return Promise.reject(failure);
    const cancel = after(ms, onTime);
    return new Promise<Message>((resolve, reject) => {
      waiter = { type, resolve, reject };
    }).finally(cancel);
  }

  const expect = (type: string): Promise<Message> =>
    wait(type, timeout, () => end(`sent no "${type}" message for ${timeout} ms`));

  return {
    send,
    end,
    greeting: async () => hasGreeted || expect('info'),
    ask(message, answer) {
      const answered = expect(answer);
      send(message);
      return answered;
    },
    pause: (ms) => wait(null, ms, () => waiter?.resolve({})),
  };
}
