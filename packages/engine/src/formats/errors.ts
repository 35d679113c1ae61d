/**
 * Why a text, or a batch of a log's entries, was refused. Only `<TetrisReplay>` gives
 * `'notLoaded'`, when the code that reads replays cannot be fetched. Later releases may add codes.
 */
export type ReadErrorCode =
  | 'notText'
  | 'empty'
  | 'unrecognized'
  | 'wrongKind'
  | 'newerVersion'
  | 'cutOff'
  | 'altered'
  | 'invalid'
  | 'unknownRules'
  | 'unexpected'
  | 'assisted'
  | 'mismatch'
  | 'tooLarge'
  | 'tooLong'
  | 'tooMuchWork'
  | 'notLoaded';

/** A refusal: a code for programs, and a sentence in English that names the cause. */
export interface ReadError {
  readonly code: ReadErrorCode;
  readonly message: string;
}

/** What the reading functions return for a text that they refuse. */
export interface ReadFailure {
  readonly ok: false;
  readonly error: ReadError;
}

class Refusal extends Error {
  constructor(
    readonly code: ReadErrorCode,
    message: string,
  ) {
    super(message);
  }
}

/** Stops the reading that `attempt` began. */
export function refuse(code: ReadErrorCode, message: string): never {
  throw new Refusal(code, message);
}

/** Its message is the name of the part that is wrong. */
class WrongPart extends Error {}

export function ensure(isPossible: unknown, part: string): asserts isPossible {
  if (!isPossible) throw new WrongPart(part);
}

/** Turns whatever `read` throws into a coded result: the option checks and rule sets throw too. */
export function attempt<T>(read: () => T, subject = 'text'): T | ReadFailure {
  try {
    return read();
  } catch (cause) {
    if (cause instanceof Refusal) {
      return { ok: false, error: { code: cause.code, message: cause.message } };
    }
    const reason = String(cause instanceof Error ? cause.message : cause).slice(0, 300);
    const detail = cause instanceof WrongPart ? `: "${reason}" is wrong.` : `. ${reason}`;
    const message = `The ${subject} holds no possible game${detail}`;
    return { ok: false, error: { code: 'invalid', message } };
  }
}
