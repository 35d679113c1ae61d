import { Node } from './node';

/** Keeps the best few of the nodes that it is offered, and of equal positions only the best. */
export class Beam {
  /** The node to write a candidate into. After `offer` it may be another one. */
  draft: Node;
  /** The first `size` are in use, as a heap with the worst on top. */
  private readonly heap: Node[];
  private size = 0;
  private readonly byKey = new Map<number, Node>();

  constructor(capacity: number, boardWidth: number) {
    this.heap = Array.from({ length: capacity }, () => new Node(boardWidth));
    this.draft = new Node(boardWidth);
  }

  clear(): void {
    this.size = 0;
    this.byKey.clear();
  }

  /** The nodes that were kept, best first. */
  ranked(): Node[] {
    return this.heap.slice(0, this.size).sort((a, b) => b.value - a.value);
  }

  /** Considers `draft`. */
  offer(): void {
    const { draft, heap, byKey } = this;
    const isFull = this.size === heap.length;
    if (isFull && draft.value <= (heap[0] as Node).value) return;

    draft.key = draft.hash();
    const twin = byKey.get(draft.key);
    if (twin && twin.value >= draft.value) return;
    const replaced = twin ?? (isFull ? heap[0] : undefined);
    if (replaced) {
      byKey.delete(replaced.key);
      this.draft = replaced;
      this.sink(draft, replaced.slot);
    } else {
      this.draft = heap[this.size] as Node;
      this.rise(draft, this.size++);
    }
    byKey.set(draft.key, draft);
  }

  private rise(node: Node, from: number): void {
    let slot = from;
    while (slot > 0) {
      const above = this.heap[(slot - 1) >> 1] as Node;
      if (above.value <= node.value) break;
      this.put(above, slot);
      slot = (slot - 1) >> 1;
    }
    this.put(node, slot);
  }

  private sink(node: Node, from: number): void {
    const { heap, size } = this;
    let slot = from;
    for (let below = 2 * slot + 1; below < size; below = 2 * slot + 1) {
      const hasWorseSibling =
        below + 1 < size && (heap[below + 1] as Node).value < (heap[below] as Node).value;
      if (hasWorseSibling) below++;
      if ((heap[below] as Node).value >= node.value) break;
      this.put(heap[below] as Node, slot);
      slot = below;
    }
    this.put(node, slot);
  }

  private put(node: Node, slot: number): void {
    this.heap[slot] = node;
    node.slot = slot;
  }
}
