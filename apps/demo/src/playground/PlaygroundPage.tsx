import { Tetris } from '@minofall/react';
import type { ReactNode } from 'react';
import { navigate } from '../links/navigation';
import { hrefOf } from '../links/route';
import { propsOf } from '../settings/game-props';
import { RuleFields } from '../settings/RuleFields';
import { changedSettings, readSettings, type Settings, tableParams } from '../settings/settings';
import { Code } from '../ui/Code';
import { CopyButton } from '../ui/CopyButton';
import { LinkNotes } from '../ui/LinkNotes';
import { PageHeading } from '../ui/PageHeading';
import { jsxOf } from './jsx';
import { LookFields, PlayerFields } from './PlaygroundFields';

/** Changes when the game must start again. Its looks change in mid-fall. */
function gameKey({ theme, language, patterns, ...game }: Settings): string {
  return JSON.stringify(game);
}

export function PlaygroundPage({ query }: { readonly query: URLSearchParams }): ReactNode {
  const { settings, notes } = readSettings(query);
  const jsx = jsxOf(settings);

  function onChange(changes: Partial<Settings>): void {
    navigate(hrefOf('playground', changedSettings({ ...settings, ...changes })), 'replaceState');
  }

  return (
    <>
      <PageHeading title="Playground">
        Change the game and take the code. The address holds your settings.
      </PageHeading>
      <LinkNotes notes={notes} />
      <div className="workbench" data-player={settings.mode}>
        <section className="panel" aria-label="Settings">
          <RuleFields hasLevel settings={settings} onChange={onChange} />
          <hr />
          <LookFields settings={settings} onChange={onChange} />
          <hr />
          <PlayerFields settings={settings} onChange={onChange} />
        </section>
        <div className="stage">
          <Tetris key={gameKey(settings)} {...propsOf(settings)} />
        </div>
        <section className="workbench-code" aria-label="Code">
          <Code>{jsx}</Code>
          <div className="actions">
            <CopyButton text={jsx}>Copy JSX</CopyButton>
            <a className="button" href={hrefOf('scores', tableParams(settings))}>
              High scores
            </a>
            <a className="button" href={hrefOf('playground')}>
              Reset
            </a>
          </div>
        </section>
      </div>
    </>
  );
}
