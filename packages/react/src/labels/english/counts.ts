import { counted } from '../counted';

export function rows(count: number): string {
  return counted('en', count, { one: 'row', other: 'rows' });
}

export function columns(count: number): string {
  return counted('en', count, { one: 'column', other: 'columns' });
}

export function points(count: number): string {
  return counted('en', count, { one: 'point', other: 'points' });
}
