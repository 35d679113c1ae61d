// The two ways in which the protocol's messages travel.
import { reject } from '../../core/options';
import { after } from '../timers';
import type { WorkerLike } from '../worker/messages';

/** As much of a child process of Node as a bot needs. */
export interface ProcessLike {
  readonly stdin: {
    write(text: string): unknown;
    end(): unknown;
    on(event: 'error', listener: () => void): unknown;
  } | null;
  readonly stdout: {
    setEncoding(encoding: 'utf8'): unknown;
    on(event: 'data', listener: (text: string) => void): unknown;
  } | null;
  readonly stderr?: { resume(): unknown } | null;
  on(event: 'error', listener: (error: Error) => void): unknown;
  on(event: 'close', listener: (code: number | null) => void): unknown;
  kill(signal: 'SIGKILL'): unknown;
}

export interface Channel {
  send(message: object): void;
  close(): void;
}

export interface Receiver {
  onMessage(message: unknown): void;
  /** The reason completes the sentence "The bot …". */
  onFailure(reason: string): void;
}

const LONGEST_LINE = 1_000_000;
// How long a program has to quit by itself.
const QUIT_MS = 500;

function openWorker(worker: WorkerLike, { onMessage, onFailure }: Receiver): Channel {
  worker.addEventListener('message', ({ data }) => onMessage(data));
  worker.addEventListener('error', () => onFailure('had an error in its worker'));
  return { send: (message) => worker.postMessage(message), close: () => worker.terminate() };
}

/** A line that is not JSON, such as a log, counts as a message of no known type. */
function parse(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function openProcess(process: ProcessLike, { onMessage, onFailure }: Receiver): Channel {
  const { stdin, stdout } = process;
  if (!stdin || !stdout)
    reject('the bot', process, 'a Worker, or a process with piped stdin and stdout');
  let unfinished = '';
  let hasEnded = false;
  let cancelKill: (() => void) | undefined;
  stdout.setEncoding('utf8');
  stdout.on('data', (text) => {
    const lines = (unfinished + text).split('\n');
    unfinished = lines.pop() ?? '';
    for (const line of lines) onMessage(parse(line));
    if (unfinished.length <= LONGEST_LINE) return;
    unfinished = '';
    onFailure(`wrote a line of more than ${LONGEST_LINE} characters`);
  });
  // A program blocks once the pipe of its log is full. A host that reads the log still gets it all.
  process.stderr?.resume();
  // A pipe breaks when the program ends, and `close` tells more about that.
  stdin.on('error', () => {});
  process.on('error', ({ message }) => onFailure(`could not be run: ${message}`));
  process.on('close', (code) => {
    hasEnded = true;
    cancelKill?.();
    onFailure(code === null ? 'was ended by a signal' : `exited with code ${code}`);
  });
  return {
    send: (message) => stdin.write(`${JSON.stringify(message)}\n`),
    close() {
      stdin.end();
      if (!hasEnded) cancelKill = after(QUIT_MS, () => process.kill('SIGKILL'));
    },
  };
}

export function openChannel(peer: WorkerLike | ProcessLike, receiver: Receiver): Channel {
  if (typeof peer !== 'object' || !peer) reject('the bot', peer, 'a Worker or a child process');
  return 'postMessage' in peer ? openWorker(peer, receiver) : openProcess(peer, receiver);
}
