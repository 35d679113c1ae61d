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

  /** Keeps `draft` if it is among the best, and takes a free node for the next draft. */
  offer(): void {
    const { draft, heap, byKey } = this;
    const isFull = this.size === heap.length;
    if (isFull && draft.value <= (heap[0] as Node).value) return;

    draft.key = draft.hash();
    const duplicate = byKey.get(draft.key);
    if (duplicate && duplicate.value >= draft.value) return;
    const replaced = duplicate ?? (isFull ? heap[0] : undefined);
    if (replaced) {
      byKey.delete(replaced.key);
      this.draft = replaced;
      this.siftDown(draft, replaced.heapIndex);
    } else {
      this.draft = heap[this.size] as Node;
      this.siftUp(draft, this.size++);
    }
    byKey.set(draft.key, draft);
  }

  private siftUp(node: Node, from: number): void {
    let index = from;
    while (index > 0) {
      const parent = this.heap[(index - 1) >> 1] as Node;
      if (parent.value <= node.value) break;
      this.put(parent, index);
      index = (index - 1) >> 1;
    }
    this.put(node, index);
  }

  private siftDown(node: Node, from: number): void {
    const { heap, size } = this;
    let index = from;
    for (let child = 2 * index + 1; child < size; child = 2 * index + 1) {
      const hasWorseSibling =
        child + 1 < size && (heap[child + 1] as Node).value < (heap[child] as Node).value;
      if (hasWorseSibling) child++;
      if ((heap[child] as Node).value >= node.value) break;
      this.put(heap[child] as Node, index);
      index = child;
    }
    this.put(node, index);
  }

  private put(node: Node, index: number): void {
    this.heap[index] = node;
    node.heapIndex = index;
  }
}
