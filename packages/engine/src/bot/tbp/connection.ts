import { isRecord } from '../../core/options';
import { after } from '../timers';
import type { WorkerLike } from '../worker/messages';
import { openChannel, type ProcessLike } from './channel';

type Message = Readonly<Record<string, unknown>>;

/** A conversation with a bot, one step at a time. After a failure, every step rejects with it. */
export interface Connection {
  send(message: Message): void;
  /** Waits for the bot's first message, if that has not come, and then until it accepts the rules. */
  agreeOn(rules: Message): Promise<void>;
  /** Asks once. A bot that has not thought yet has no moves. */
  suggest(): Promise<unknown[]>;
  /** Asks until there are moves, and rejects at the timeout. */
  insist(): Promise<unknown[]>;
  pause(ms: number): Promise<unknown>;
  skipPause(): void;
  /** The reason completes the sentence "The bot …". */
  end(reason: string): void;
}

interface Waiter {
  /** The type of message that it waits for, or `null` in a pause. */
  readonly type: string | null;
  resolve(message: Message): void;
  reject(error: Error): void;
}

const RETRY_MS = 10;

/** A bot that takes more than `timeout` milliseconds to answer is ended. */
export function connect(peer: WorkerLike | ProcessLike, timeout: number): Connection {
  let waiter: Waiter | undefined;
  let failure: Error | undefined;
  let hasGreeted = false;
  /** Suggestions that the bot still owes. Only the last is for the position that it has now. */
  let owed = 0;

  const channel = openChannel(peer, {
    onFailure: end,
    onMessage(message) {
      if (!isRecord(message)) return;
      hasGreeted ||= message.type === 'info';
      if (message.type === 'suggestion' && owed && --owed) return;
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

  const stopWaiting = (): void => waiter?.resolve({});
  const pause = (ms: number): Promise<Message> => wait(null, ms, stopWaiting);
  const expect = (type: string): Promise<Message> =>
    wait(type, timeout, () => end(`sent no "${type}" message for ${timeout} ms`));

  function ask(message: Message, answer: string): Promise<Message> {
    const answered = expect(answer);
    send(message);
    return answered;
  }

  async function suggest(): Promise<unknown[]> {
    owed++;
    const { moves } = await ask({ type: 'suggest' }, 'suggestion');
    return Array.isArray(moves) ? moves : [];
  }

  async function insist(): Promise<unknown[]> {
    // The first question's timer is set before the one below, so a bot that is silent is ended.
    const first = suggest();
    let isLate = false;
    const cancel = after(timeout, () => {
      isLate = true;
      stopWaiting();
    });
    try {
      for (let moves = await first; ; moves = await suggest()) {
        if (moves.length) return moves;
        if (!isLate) await pause(RETRY_MS);
        if (isLate) throw new Error(`The bot suggested no move for ${timeout} ms.`);
      }
    } finally {
      cancel();
    }
  }

  return {
    send,
    end,
    suggest,
    insist,
    pause,
    skipPause: () => waiter?.type === null && stopWaiting(),
    async agreeOn(rules) {
      if (!hasGreeted) await expect('info');
      await ask({ type: 'rules', ...rules }, 'ready');
    },
  };
}
