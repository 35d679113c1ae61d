// The comments on the props are their manual.
import type { RuleSet } from '@minofall/engine';
import type { RoomErrorCode } from '@minofall/engine/internal';
import type { TetrisLabels } from '@minofall/react';
import type {
  OnlineLabels,
  RoundResult,
  Sides,
  SOLO_PROPS,
  TetrisOptions,
} from '@minofall/react/internal';
import type { ComponentPropsWithoutRef } from 'react';

/** How a round over a network ended. Its sides are in the server's order, as in the replay. */
export interface TetrisOnlineResult extends RoundResult {
  /** Each side's name. It is empty for a player who gave none. */
  readonly names: Sides<string>;
  /** The side that played on this page; `null` for a spectator. */
  readonly side: number | null;
}

/** Why the player cannot get into a room, or is out of it. */
export interface TetrisOnlineError {
  /** Later releases may add codes. */
  readonly code: RoomErrorCode | 'unknownRules';
  /** A sentence in English. */
  readonly message: string;
}

/** The props of `<TetrisVersus>` that describe a game or run it, which here the server does. */
export const SERVER_PROPS = [
  ...(['level', 'pieces', 'speed', 'risingSpeed', 'seed', 'board', 'queue'] as const),
  ...(['pace', 'gravity', 'goal', 'limit', 'countdown', 'autoStart'] as const),
  ...(['paused', 'onPausedChange', 'hideWhenPaused', 'menu', 'screens'] as const),
  ...(['opponent', 'bots', 'botLevel', 'wins', 'playerKeymaps'] as const),
  ...(['onBotLevelChange', 'onWinsChange'] as const),
];

/** The props that only `<TetrisOnline>` has, or that mean something else to it. */
export interface OnlineOptions {
  /** The server's address, such as `'https://play.example.com'`. A change leaves the room. */
  server: string;
  /**
   * `'quick'`, or a room's code or link, to skip the menu. A change leaves the room.
   * @default the room that the page's address names, if it names one
   */
  join?: string | null | undefined;
  /** The player's name. Without it, the menu asks for one. It is read on entering a room. */
  name?: string | undefined;
  /** Goes to the server's `admit` hook. It is read on entering a room. */
  token?: string | undefined;
  /** Which of the server's games a quick match or a new room has. Without it, the player chooses. */
  gameName?: string | undefined;
  /** The rule set of your own that the server's games need, or a list. */
  rules?: RuleSet | readonly RuleSet[] | undefined;
  /**
   * Makes the link to a room that players copy.
   * @default the page's address, with `?minofall-room=CODE`
   */
  roomLink?: ((code: string) => string) | undefined;
  /** Replaces any of the language's strings. Those of the menu and the room are under `online`. */
  labels?: (Partial<TetrisLabels> & { readonly online?: Partial<OnlineLabels> }) | undefined;
  /** Gets what `<TetrisVersus>` gives, with `names` and `side`, when this page sees a round end. */
  onRoundOver?: ((result: TetrisOnlineResult) => void) | undefined;
  /** Gets `{ code, message }` when a room cannot be entered or is lost. The component says so too. */
  onError?: ((error: TetrisOnlineError) => void) | undefined;
}

type LeftOut = (typeof SOLO_PROPS)[number] | (typeof SERVER_PROPS)[number] | keyof OnlineOptions;

/** The props of `<TetrisOnline>`. The callbacks of `<Tetris>` tell of the player's own board. */
export interface TetrisOnlineProps
  extends OnlineOptions,
    Omit<TetrisOptions, LeftOut>,
    Omit<ComponentPropsWithoutRef<'div'>, keyof TetrisOptions | keyof OnlineOptions> {}

/** The props as the runtime has them, where `rules` is the rule set in play. */
export interface RootOptions extends Omit<OnlineOptions, 'rules' | 'labels'> {
  ownRules?: OnlineOptions['rules'];
}
