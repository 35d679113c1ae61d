// A storage may refuse a text, drop it without a word, or do its writing later.
import { type Schema, StoredDocument, type TetrisStorage } from '../../runtime/storage';
import { isSameJson } from '../../runtime/values';

export interface MergingSchema<T> extends Schema<T> {
  readonly empty: T;
  /** Adds the changes, each in place of any earlier version of itself. */
  merge(content: T, changes: T): T;
}

/** The changes that this page has made and storage has yet to show. It lasts as long as the page. */
export interface WriteBuffer<T> {
  changes?: T | undefined;
  isWriting?: boolean;
  hasFailed?: boolean;
}

/** A document that shows this page's changes at once, whatever storage does with them. */
export class BufferedDocument<T extends object> {
  readonly stored: StoredDocument<T>;
  readonly buffer: WriteBuffer<T>;
  readonly #schema: MergingSchema<T>;

  constructor(
    storage: TetrisStorage | undefined,
    key: string,
    schema: MergingSchema<T>,
    buffer: WriteBuffer<T>,
  ) {
    this.stored = new StoredDocument(storage, key, schema);
    this.buffer = buffer;
    this.#schema = schema;
  }

  /** Reads storage afresh each time, so that another tab's changes are never lost. */
  read(): T {
    const { buffer } = this;
    const { empty, merge } = this.#schema;
    const stored = merge(this.stored.read() ?? empty, empty);
    if (!buffer.changes) return stored;
    const content = merge(stored, buffer.changes);
    if (!buffer.isWriting && isSameJson(content, stored)) {
      buffer.changes = undefined;
      buffer.hasFailed = false;
    }
    return content;
  }

  /** Stores these changes, and any that are still in the buffer. */
  write(added: T, onDone?: (failure?: ErrorOptions) => void): void {
    const { buffer } = this;
    const changes = this.#schema.merge(buffer.changes ?? this.#schema.empty, added);
    Object.assign(buffer, { changes, isWriting: true });
    this.stored.write(this.read(), (failure) => {
      // Changes that were made since are settled by their own write.
      if (buffer.changes === changes)
        Object.assign(buffer, { isWriting: false, hasFailed: !!failure });
      // This empties the buffer if storage shows the changes, before another tab can build on them.
      this.read();
      onDone?.(failure);
    });
  }
}
