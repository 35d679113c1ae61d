// Works out from a board's events what there is to show. The CSS does the rest.
import type { Cell, FallingPiece, GameEvent, LockEvent } from '@minofall/engine';
import { swingOnAxis } from '@minofall/engine/internal';
import { topOfStack } from '../../runtime/danger';
import { erasesBoard, type SeatEvent } from '../../runtime/seat';
import type { TetrisState } from '../../runtime/state';

/** Real time. More than three flashes a second can bring on a seizure. */
const FLASH_GAP_MS = 340;

/** The latest of each kind. Each is drawn under its `id`, so that a new one plays from the start. */
export interface Cues {
  /** `fall` is the rows of a hard drop. */
  readonly landing?: Cue<{ lock: LockEvent; fall: number }>;
  /** Rows that are gone already. In a clear delay the board marks them itself. */
  readonly clear?: Cue<{ lock: LockEvent | null; rows: readonly number[]; mayFlash: boolean }>;
  /** A lock that has earned words, or with no lock a top out that emptied the stack. */
  readonly praise?: Cue<{ lock: LockEvent | null; count: number; top: number }>;
  readonly spin?: Cue<{ cells: readonly Cell[] }>;
  /** Where a turn would have left the piece, and the columns that it was pushed, or 0 if refused. */
  readonly turn?: Cue<{ cells: readonly Cell[]; push: number }>;
  readonly level?: Cue<{ level: number }>;
  /** What shakes the stack. The stack stays mounted, so `beat` flips to restart the animation. */
  readonly jolt?: { readonly cause: JoltCause; readonly beat: number } | undefined;
}

type JoltCause = 'drop' | 'clear' | 'garbage';

type Cue<Facts> = (Readonly<Facts> & { readonly id: number }) | undefined;

/** A clear of this many rows or more shakes the stack. */
const BIG_CLEAR = 3;

const moved = (cells: readonly Cell[], by: Cell): Cell[] =>
  cells.map(({ x, y }) => ({ x: x + by.x, y: y + by.y }));

/** The columns that a turn was pushed, to the right if positive: how far its axis has moved. */
function pushOf(piece: FallingPiece, { axis, retries }: GameEvent & { type: 'rotate' }): number {
  const pushes = moved(piece.axes, piece).map(({ x, y }) => (y === axis?.y ? x - axis.x : 0));
  return pushes.find((push) => Math.abs(push) === retries) ?? 0;
}

/** Where a quarter or half turn would put the piece if nothing were in its way. */
function swungCells({ piece, rules }: TetrisState, action: string): Cell[] | undefined {
  const kind = rules.pieces.find(({ name }) => name === piece?.name);
  if (!piece || !kind || !action.startsWith('rotate')) return undefined;
  const direction = rules.onlyDirection ?? (action === 'rotateCcw' ? 'ccw' : 'cw');
  const once = swingOnAxis(kind, piece, direction);
  const to = action === 'rotate180' ? swingOnAxis(kind, once, direction) : once;
  return moved(kind.shapes[to.rotation]?.cells ?? [], to);
}

const NONE: Record<keyof Cues, undefined> = {
  landing: undefined,
  clear: undefined,
  praise: undefined,
  spin: undefined,
  turn: undefined,
  level: undefined,
  jolt: undefined,
};

/** Gives the cues that an event changes, if any. */
export function createCueReader(): (event: SeatEvent, state: TetrisState) => Cues | undefined {
  let id = 0;
  let fall = 0;
  let lock: LockEvent | null = null;
  let locks = 0;
  let flashedAt = -Infinity;

  const joltBy = (cause: JoltCause): Cues => ({ jolt: { cause, beat: locks % 2 } });

  function takeFlash(): boolean {
    const now = performance.now();
    if (now - flashedAt < FLASH_GAP_MS) return false;
    flashedAt = now;
    return true;
  }

  return (event, state) => {
    id++;
    switch (event.type) {
      case 'hardDrop':
        fall = event.rows;
        return undefined;
      case 'lock': {
        lock = event;
        locks++;
        const { cause, cells, feats } = lock;
        const rows = cause === 'hardDrop' ? fall : 0;
        return {
          landing: { id, lock, fall: rows },
          turn: undefined,
          ...(rows > 0 ? joltBy('drop') : { jolt: undefined }),
          ...(feats.length > 0 && { praise: { id, lock, count: 0, top: topOfStack(state) } }),
          ...(feats.some((feat) => feat.endsWith('Spin')) && { spin: { id, cells } }),
        };
      }
      case 'lineClear': {
        const { count, delay, rows } = event;
        return {
          // The piece that landed has moved with its rows.
          landing: undefined,
          clear: delay ? undefined : { id, lock, rows, mayFlash: takeFlash() },
          praise: { id, lock, count, top: topOfStack(state) },
          ...(count >= BIG_CLEAR && joltBy('clear')),
        };
      }
      case 'garbageRise':
        return { landing: undefined, ...joltBy('garbage') };
      case 'levelChange':
        return { level: { id, level: event.level } };
      case 'rotate': {
        const { piece } = state;
        const push = piece && !event.half ? pushOf(piece, event) : 0;
        if (!piece || !push) return undefined;
        const cells = moved(piece.cells, { x: piece.x - push, y: piece.y });
        return { turn: { id, cells, push } };
      }
      case 'refusal': {
        const cells = swungCells(state, event.action);
        return cells && { turn: { id, cells, push: 0 } };
      }
      case 'stackReset':
        return {
          ...NONE,
          clear: { id, lock: null, rows: [...state.board.keys()], mayFlash: takeFlash() },
          praise: { id, lock: null, count: 0, top: state.board.length / 2 },
        };
      default:
        return erasesBoard(event) ? NONE : undefined;
    }
  };
}
