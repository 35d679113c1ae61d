// The 97.5th percentile of Student's t with 29 degrees of freedom. With more, it errs wide.
const T_95 = 2.045;

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** The 95% interval of the mean of 30 or more values. */
export function interval(values: readonly number[]): [number, number] {
  const center = mean(values);
  const variance = sum(values.map((value) => (value - center) ** 2)) / (values.length - 1);
  const margin = T_95 * Math.sqrt(variance / values.length);
  return [center - margin, center + margin];
}

/** The value that `share` of the values do not exceed. */
export function percentile(values: readonly number[], share: number): number {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.ceil(share * sorted.length) - 1] ?? NaN;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

/** Wilson's 95% interval of a share, which also holds when the share is 0 or 1. */
export function shareInterval(count: number, total: number): [number, number] {
  const z = 1.96;
  const center = count + (z * z) / 2;
  const margin = z * Math.sqrt((count * (total - count)) / total + (z * z) / 4);
  return [(center - margin) / (total + z * z), (center + margin) / (total + z * z)];
}
