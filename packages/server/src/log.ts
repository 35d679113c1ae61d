import { shortenCodes } from './codes';

/** Writes one event. */
export type Log = (line: string) => void;

const LONGEST_LINE = 500;

function print(line: string): void {
  console.log(`${new Date().toISOString()} ${line}`);
}

/** Whatever is in an event, it stays one line, and cannot steer a terminal. */
export function createLog(write: Log | false = print): Log {
  if (!write) return () => {};
  return (line) => {
    // A host's logger may throw or reject, and there is nowhere left to report that.
    const attempt = async () =>
      write(
        shortenCodes(line)
          .slice(0, LONGEST_LINE)
          .replace(/[\p{C}\p{Zl}\p{Zp}]+/gu, ' '),
      );
    attempt().catch(() => {});
  };
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : typeof error === 'string' ? error : 'no message';
}
