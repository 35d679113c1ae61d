import { TetrisChoiceField, useTetrisLabels } from '@minofall/react';
import { fieldProps, useRuntime, useStore } from '@minofall/react/internal';
import type { ComponentPropsWithoutRef, ReactNode } from 'react';
import { useModel, useProps, useVisit } from '../context';
import { playableGames } from '../model/offers';
import { offerOf, rememberedName } from '../model/visit';
import { nameGame, useOnlineLabels } from '../wording';

interface TextFieldProps extends ComponentPropsWithoutRef<'input'> {
  readonly label: string;
  onEnter?(): void;
}

export function TextField({ label, onEnter, ...props }: TextFieldProps): ReactNode {
  return (
    <label className="minofall-text-field">
      <span>{label}</span>
      <input
        type="text"
        className="minofall-button"
        autoComplete="off"
        spellCheck={false}
        {...fieldProps(onEnter)}
        {...props}
      />
    </label>
  );
}

/** Renders nothing where the host or the server leaves no choice. */
export function GameField({ choose }: { choose(game: string): void }): ReactNode {
  const labels = useOnlineLabels();
  const props = useProps();
  const visit = useVisit((state) => state);
  const games = playableGames(visit.games, props.ownRules);
  if (props.gameName !== undefined || games.length < 2) return null;
  const choice = {
    name: 'game',
    label: labels.game,
    value: offerOf(visit, props)?.name ?? '',
    options: games.map((game) => ({ value: game.name, label: nameGame(labels, game) })),
    choose,
  };
  return <TetrisChoiceField className="minofall-games" choice={choice} />;
}

/** Keeps a pasted page of text out of the request. The server cuts a name to its own limit. */
const MAX_TYPED_NAME = 200;

export function NameField({ onEnter }: { onEnter(): void }): ReactNode {
  const { visit } = useModel();
  const runtime = useRuntime();
  const typed = useVisit(({ typedName }) => typedName);
  const remembered = useStore(runtime.storedSettings, ({ stored }) =>
    rememberedName(runtime, stored),
  );
  return (
    <TextField
      label={useTetrisLabels().yourName}
      dir="auto"
      autoComplete="nickname"
      maxLength={MAX_TYPED_NAME}
      value={typed ?? remembered}
      onChange={({ target }) => visit.fillIn({ typedName: target.value })}
      onEnter={onEnter}
    />
  );
}
