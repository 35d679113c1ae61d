// Judges one move against the others that were in reach, by what the player could see. It is a
// mistake only if the bot's styles object to it, another place is better in a way that anyone can
// see, and playing on from both bears that out.

import type { Job } from '../bot/slices';
import { createSurfaceReader, type Surface } from '../bot/surface';
import type { GameSettings } from '../game/settings';
import type { GameState } from '../game/state';
import type { RuleSet } from '../rules/rule-set';
import { aimOf } from './aim';
import { type Choice, type Choices, choicesIn } from './choices';
import type { Mistake, Placing, Reason, ReviewedPiece } from './findings';
import { finesseOf } from './finesse';
import { placingOf, reasonFor } from './placing';
import { Playouts } from './playouts';
import { afterMove, healthOf, type Progress, progressOf, rowsToGo } from './progress';
import { attackStyle, type Style, surviveStyle } from './styles';
import type { Turn } from './turns';

/** A style accepts a move that is worse than its own by less than this share of a hole. */
const MARGIN = 0.4;
/** In rows. Below this, the playouts cannot tell a mistake from bad luck. */
const LEAST_GAIN = 1;
/** The rows that a later choice has to gain, to be shown in place of an earlier one. */
const CLEARLY_BETTER = 0.3;

/** Where points are the aim, these are mistakes even if they do the stack no harm. */
const LOST_POINTS: readonly Reason['type'][] = ['well', 'clear'];

/** A turn, as the searches read it. */
interface Position extends Progress, Choices {
  readonly state: GameState;
}

/** What a player should have done instead. */
interface Objection {
  readonly choices: readonly Choice[];
  /** The only reasons for which it holds. */
  readonly reasons?: readonly Reason['type'][];
}

/**
 * What a style would have played: with the same piece first, as that is easier to learn from, and
 * then by hold. It is `null` if the style finds the player's move sound.
 */
function* betterBy(style: Style, position: Position): Job<Choice[] | null> {
  const { state, surface, own, others } = position;
  const best = style(state, surface, [...own, ...others])?.choice;
  if (!best) return [];
  if (own.includes(best)) return null;
  yield;
  const samePiece = others.filter(({ usesHold }) => !usesHold);
  const second = best.usesHold && style(state, surface, samePiece);
  const choices = second ? [second.choice, best] : [best];

  // With many previews a search can mend almost any hole, which does not make the hole a plan.
  const nearSight = { ...state, next: state.next.slice(0, 1) };
  const ownValue = style(nearSight, surface, own)?.value ?? -Infinity;
  for (const choice of choices) {
    yield;
    const value = style(nearSight, surface, [choice])?.value ?? -Infinity;
    if (value > ownValue + MARGIN) return choices;
  }
  return null;
}

export class Judge {
  private readonly readSurface: (state: GameState) => Surface;
  private readonly survive: Style;
  private readonly attack: Style;
  private readonly playouts: Playouts;

  constructor(rules: RuleSet) {
    this.readSurface = createSurfaceReader(rules);
    this.survive = surviveStyle(rules);
    this.attack = attackStyle(rules);
    this.playouts = new Playouts(rules);
  }

  *review(turn: Turn): Job<ReviewedPiece> {
    const played = placingOf(turn, { ...turn, usesHold: false });
    const finesse = finesseOf(turn);
    yield;
    const mistake = turn.isWinning ? null : yield* this.findMistake(turn, played);
    return { piece: turn.piece, time: turn.time, played, finesse, mistake };
  }

  private *objectTo(position: Position, settings: GameSettings): Job<Objection | null> {
    const aim = aimOf(settings);
    const wins = (choice: Choice): boolean => !rowsToGo(afterMove(position, choice), settings.goal);
    const winners = aim === 'race' ? position.others.filter(wins).slice(0, 1) : [];
    if (winners.length) return { choices: winners };

    const safer = yield* betterBy(this.survive, position);
    if (!safer && aim !== 'points') return null;
    yield;
    const richer = yield* betterBy(this.attack, position);
    if (!richer) return null;
    if (!safer) return { choices: richer, reasons: LOST_POINTS };
    return { choices: aim === 'points' ? [...richer, ...safer] : [...safer, ...richer] };
  }

  private *findMistake(turn: Turn, played: Placing): Job<Mistake | null> {
    const { piece, state, settings } = turn;
    const position = { state, ...progressOf(state, this.readSurface(state)), ...choicesIn(turn) };
    // Spins are listed last, so the player gets the credit for one. A place with no route is not judged.
    const own = position.own.at(-1);
    yield;
    const objection = own && (yield* this.objectTo(position, settings));
    if (!own || !objection) return null;

    let burden: number | undefined;
    let leastGain = LEAST_GAIN;
    let mistake: Mistake | null = null;
    for (const choice of new Set(objection.choices)) {
      const better = { ...placingOf(turn, choice), usesHold: choice.usesHold };
      const reason = reasonFor(turn, played, better);
      if (!reason || objection.reasons?.includes(reason.type) === false) continue;
      burden ??= yield* this.playouts.burdenOf(turn, position, own);
      const gain = burden - (yield* this.playouts.burdenOf(turn, position, choice));
      if (gain < leastGain) continue;
      leastGain = gain + CLEARLY_BETTER;
      // A game that earlier mistakes have all but lost has little left to lose.
      const cost = gain * healthOf(position.surface, settings.rules);
      mistake = { piece, cost, reason, state, played, better };
    }
    return mistake;
  }
}
