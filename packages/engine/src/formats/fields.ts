import { ensure } from './errors';

// Each reader takes a value from a text, and the name of its field for the error.

export function readNumber(value: unknown, name: string): number {
  ensure(Number.isFinite(value), name);
  return value as number;
}

export function readInteger(value: unknown, name: string, min: number, max: number): number {
  const number = readNumber(value, name);
  ensure(Number.isInteger(number) && number >= min && number <= max, name);
  return number;
}

export function readOneOf<const T>(value: unknown, name: string, allowed: readonly T[]): T {
  ensure(allowed.includes(value as T), name);
  return value as T;
}

export function readBoolean(value: unknown, name: string): boolean {
  return readOneOf(value, name, [true, false]);
}

export function readList(value: unknown, name: string, min: number, max = min): unknown[] {
  ensure(Array.isArray(value) && value.length >= min && value.length <= max, name);
  return value;
}
