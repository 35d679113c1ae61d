/** A length of time as `m:ss` or `h:mm:ss`, cut off after `digits` decimals of a second. */
export function formatTime(ms: number, locale: string, digits = 0): string {
  const hours = Math.floor(ms / 3_600_000);
  const minutes = Math.floor(ms / 60_000) % 60;
  const seconds = Math.floor((ms % 60_000) / 10 ** (3 - digits)) / 10 ** digits;
  const front = hours ? `${hours}:${`${minutes}`.padStart(2, '0')}` : minutes;
  const format = {
    minimumIntegerDigits: 2,
    minimumFractionDigits: digits,
    numberingSystem: 'latn',
  };
  return `${front}:${seconds.toLocaleString(locale, format)}`;
}

/** For a result, where a millisecond can decide the rank. */
export function formatExactTime(ms: number, locale: string): string {
  return formatTime(ms, locale, 3);
}

/** The gap between two times, in seconds. The third decimal is there only if it is not 0. */
export function formatGap(ms: number, locale: string): string {
  return (ms / 1000).toLocaleString(locale, { minimumFractionDigits: 2, maximumFractionDigits: 3 });
}
