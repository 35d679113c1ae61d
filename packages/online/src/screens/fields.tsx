import { TetrisChoiceField } from '@minofall/react';
import { fieldProps } from '@minofall/react/internal';
import type { ComponentPropsWithoutRef, ReactNode } from 'react';
import { useProps, useVisit } from '../context';
import { playableGames } from '../model/offers';
import { offerOf } from '../model/visit';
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
  if (props.offer !== undefined || games.length < 2) return null;
  const choice = {
    name: 'game',
    label: labels.game,
    value: offerOf(visit, props)?.name ?? '',
    options: games.map((game) => ({ value: game.name, label: nameGame(labels, game) })),
    choose,
  };
  return <TetrisChoiceField className="minofall-games" choice={choice} />;
}
