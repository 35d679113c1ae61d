import type { GameState } from '../../game/state';
import { findRoutes, type Route } from '../../places/routes';
import type { RuleSet } from '../../rules/rule-set';
import type { Move, PlacesOf } from '../plan';
import type { Job } from '../slices';
import { type Surface, solidsOfSurface } from '../surface';
import { Beam } from './beam';
import { AttackEvaluator } from './evaluator';
import { type Kind, kindsOf } from './kinds';
import { Node } from './node';
import { Places } from './places';
import { Successor } from './successor';
import type { AttackWeights } from './weights';

interface FirstMove extends Move {
  readonly kind: Kind;
  readonly placement: Route;
  /** The node's `spare` after the move. */
  readonly spare: Kind | null;
}

/** The chosen move, and the positions before it, after it and at the end of the line. */
export interface Line {
  readonly move: Move;
  readonly root: Node;
  readonly first: Node;
  readonly end: Node;
  readonly value: number;
}

/** With fewer pieces than this in sight, the search also averages over the piece after them. */
export const ENOUGH_PIECES = 3;
// What it costs if that piece has no place. Far more than any clear earns.
const LOSS = -200;
/** Averaging over the unseen piece is cut into this many steps. */
const AVERAGING_STEPS = 5;

/** A beam search over the pieces in sight and hold, under one rule set. */
export class AttackSearch {
  readonly evaluator: AttackEvaluator;
  private readonly rules: RuleSet;
  private readonly kinds: readonly Kind[];
  private readonly places: Places;
  private readonly successor: Successor;
  private readonly beamWidth: number;
  private readonly scratch: Node;
  /** How many nodes it can afford to try with every kind of piece. */
  private readonly maxAveraged: number;

  /** `budget` is about how many positions it may value for one move. */
  constructor(rules: RuleSet, budget: number, weights: AttackWeights) {
    this.rules = rules;
    this.kinds = kindsOf(rules);
    this.places = new Places(rules, this.kinds[0] as Kind);
    this.evaluator = new AttackEvaluator(rules, this.kinds, weights);
    this.successor = new Successor(rules, this.evaluator, weights);
    this.scratch = new Node(rules.width);

    const allDrops = this.kinds.reduce((sum, { drops }) => sum + drops.length, 0);
    const hasHold = rules.actions.includes('hold');
    const branching = (allDrops / this.kinds.length) * (hasHold ? 2 : 1);
    this.beamWidth = Math.ceil(
      budget / Math.max(ENOUGH_PIECES, rules.preview) / Math.max(1, branching),
    );
    this.maxAveraged = Math.ceil(budget / Math.max(1, allDrops));
  }

  /** The best line; `undefined` if every move loses. It stops before each piece that it places. */
  *choose(state: GameState, surface: Surface, placesOf?: PlacesOf): Job<Line | undefined> {
    const { successor } = this;
    yield* this.pause(state);
    const root = new Node(this.rules.width);
    root.read(state, surface);
    root.backToBack = successor.startsBackToBack(state.previousClear);

    const { moves, queue } = this.movesIn(state, surface, placesOf);
    let beam = new Beam(this.beamWidth, this.rules.width);
    let other = new Beam(this.beamWidth, this.rules.width);
    const play = ({ kind, placement, spare }: FirstMove, into: Node): boolean => {
      into.spare = spare;
      return successor.write(into, root, kind, placement, state.rising);
    };
    for (const [index, move] of moves.entries()) {
      root.firstMove = index;
      if (play(move, beam.draft)) beam.offer();
    }

    let nodes = beam.ranked();
    for (const kind of queue) {
      yield* this.pause(state);
      [beam, other] = [other, beam];
      const deeper = this.deepen(nodes, kind, beam);
      if (!deeper.length) break;
      nodes = deeper;
    }
    if (!nodes[0]) return undefined;
    const { end, value } =
      queue.length + 1 < ENOUGH_PIECES
        ? yield* this.bestOnAverage(state, nodes)
        : { end: nodes[0], value: nodes[0].value };
    const move = moves[end.firstMove] as FirstMove;
    play(move, this.scratch);
    return { move, root, first: this.scratch, end, value };
  }

  /** Another search may use the successor in the meantime, so it is set up again. */
  private *pause(state: GameState): Job<void> {
    yield;
    this.successor.startFrom(state);
  }

  /** The moves on offer now, and the pieces in sight after them. */
  private movesIn(
    state: GameState,
    surface: Surface,
    placesOf?: PlacesOf,
  ): { moves: FirstMove[]; queue: Kind[] } {
    const kindOf = ({ name }: { name: string }): Kind =>
      this.kinds.find(({ piece }) => piece.name === name) as Kind;
    const { piece, hold, canHold, next } = state;
    const queue = next.map(kindOf);
    if (!piece) return { moves: [], queue };
    const kind = kindOf(piece);
    const spare = (hold ? kindOf(hold) : canHold && queue.shift()) || null;
    // The masks are quicker to read than the state, and hold all of a stack that it attacks from.
    const isSolid = solidsOfSurface(surface, this.rules);
    const routes = placesOf?.(false) ?? findRoutes(this.rules, state, kind, piece, isSolid);
    const moves = routes.map(
      (placement): FirstMove => ({ kind, usesHold: false, placement, spare }),
    );
    if (canHold && spare && spare !== kind) {
      const byHold = placesOf?.(true) ?? findRoutes(this.rules, state, spare, null, isSolid);
      for (const placement of byHold) {
        moves.push({ kind: spare, usesHold: true, placement, spare: kind });
      }
    }
    return { moves, queue };
  }

  /** The best children of `nodes`, by placing `coming` or by swapping it for the spare piece. */
  private deepen(nodes: readonly Node[], coming: Kind, beam: Beam): Node[] {
    const { places, successor } = this;
    const expand = (parent: Node, kind: Kind, spare: Kind | null): boolean => {
      if (!places.enter(parent, kind)) return false;
      places.forEach(kind, (place) => {
        beam.draft.spare = spare;
        if (successor.write(beam.draft, parent, kind, place)) beam.offer();
      });
      return true;
    };
    beam.clear();
    for (const node of nodes) {
      const { spare } = node;
      if (expand(node, coming, spare) && spare && spare !== coming) expand(node, spare, coming);
    }
    return beam.ranked();
  }

  /** Of the best nodes, the one whose mean value over every kind of next piece is highest. */
  private *bestOnAverage(
    state: GameState,
    nodes: readonly Node[],
  ): Job<Pick<Line, 'end' | 'value'>> {
    let best = nodes[0] as Node;
    let bestSum = -Infinity;
    for (const [index, node] of nodes.slice(0, this.maxAveraged).entries()) {
      if (index % Math.ceil(this.maxAveraged / AVERAGING_STEPS) === 0) yield* this.pause(state);
      const withSpare = node.spare ? this.bestValue(node, node.spare, null) : -Infinity;
      let sum = 0;
      for (const kind of this.kinds)
        sum += Math.max(withSpare, this.bestValue(node, kind, node.spare));
      if (sum > bestSum) [best, bestSum] = [node, sum];
    }
    return { end: best, value: bestSum / this.kinds.length };
  }

  private bestValue(parent: Node, kind: Kind, spare: Kind | null): number {
    const { places, successor, scratch } = this;
    let best = parent.value + LOSS;
    if (!places.enter(parent, kind)) return best;
    scratch.spare = spare;
    places.forEach(kind, (place) => {
      if (successor.write(scratch, parent, kind, place)) best = Math.max(best, scratch.value);
    });
    return best;
  }
}
