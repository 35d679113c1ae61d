/** A number with exactly this many decimals. */
export function formatDecimal(value: number, locale: string, digits: number): string {
  return value.toLocaleString(locale, {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}
