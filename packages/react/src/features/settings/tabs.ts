import { type ComponentType, createContext } from 'react';

export interface PanelProps {
  /** Tells the player what has happened. */
  say(message: string): void;
}

export interface Tab {
  readonly name: string;
  readonly label: string;
  readonly Panel: ComponentType<PanelProps>;
  /** Takes everything in the tab back to what the player started with. */
  reset(): void;
}

/** Tabs that go ahead of the usual ones on the settings screen, such as the keys of two players. */
export const ExtraTabsContext = /* @__PURE__ */ createContext<readonly Tab[]>([]);
