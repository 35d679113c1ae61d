import { type ReactNode, useLayoutEffect, useState } from 'react';
import { navigate, setParam } from '../links/navigation';
import { hrefOf } from '../links/route';
import { RuleFields } from '../settings/RuleFields';
import {
  changedSettings,
  isWatchingBot,
  readSettings,
  type Settings,
  tableParams,
} from '../settings/settings';
import { useChosenTheme, useTheme } from '../shell/theme';
import { Code } from '../ui/Code';
import { CopyButton } from '../ui/CopyButton';
import { LinkNotes } from '../ui/LinkNotes';
import { PageHeading } from '../ui/PageHeading';
import { htmlOf } from './html';
import { InstallSteps } from './InstallSteps';
import { jsxOf } from './jsx';
import { GoalFields, LookFields, PlayerFields } from './PlaygroundFields';
import { PlaygroundGame } from './PlaygroundGame';

function Snippet({ name, code }: { readonly name: string; readonly code: string }): ReactNode {
  return (
    <section aria-label={name}>
      <h2>{name}</h2>
      <Code>{code}</Code>
      <div className="actions">
        <CopyButton text={code}>{`Copy ${name}`}</CopyButton>
      </div>
    </section>
  );
}

export function PlaygroundPage({ query }: { readonly query: URLSearchParams }): ReactNode {
  const { settings, notes } = readSettings(query);
  // As a key, this makes the fields forget the options of the other games too.
  const [resets, setResets] = useState(0);
  const theme = useTheme();
  const hasSiteTheme = !!useChosenTheme();

  // A link with no theme takes the site's, so that the game, its field and its code show the same.
  useLayoutEffect(() => {
    if (theme !== settings.theme) setParam('theme', theme);
  }, [theme, settings.theme]);

  function onChange(changes: Partial<Settings>): void {
    const next = { ...settings, ...changes };
    // Even the default theme stays in the link, or the site's would take its place.
    const params = { ...changedSettings(next), ...(hasSiteTheme && { theme: next.theme }) };
    navigate(hrefOf('playground', params), 'replaceState');
  }

  return (
    <>
      <PageHeading title="Playground">
        Change the game and take the code. The address holds your settings.
      </PageHeading>
      <LinkNotes notes={notes} />
      <div className="workbench" data-player={isWatchingBot(settings) ? 'auto' : 'manual'}>
        <section className="panel" aria-label="Settings">
          <RuleFields key={resets} settings={settings} onChange={onChange} />
          <hr />
          <LookFields settings={settings} onChange={onChange} />
          <hr />
          <PlayerFields settings={settings} onChange={onChange} />
          <hr />
          <GoalFields settings={settings} onChange={onChange} />
          <hr />
          <div className="actions">
            {settings.opponent === 'none' && (
              <a className="button" href={hrefOf('scores', tableParams(settings))}>
                High scores
              </a>
            )}
            <a className="button" href={hrefOf('playground')} onClick={() => setResets(resets + 1)}>
              Reset
            </a>
          </div>
        </section>
        <div className="stage">
          <PlaygroundGame settings={settings} onChange={onChange} />
        </div>
        <div className="workbench-code">
          <div className="snippets">
            <Snippet name="JSX" code={jsxOf(settings)} />
            <Snippet name="HTML" code={htmlOf(settings)} />
          </div>
          <InstallSteps>
            <p>
              The HTML needs no React. Run the first command alone, and copy all that is in{' '}
              <code>../minofall/packages/element/dist</code> to the folder of your page.
            </p>
          </InstallSteps>
        </div>
      </div>
    </>
  );
}
