import { TetrisButton, type TetrisScreenProps } from '@minofall/react';
import { focusQuietly, SettingsAndHelp } from '@minofall/react/internal';
import { type ReactNode, useRef } from 'react';
import { useModel, useProps, useVisit } from '../context';
import { useOnlineLabels } from '../wording';
import { Card } from './Card';
import { GameField, NameField, TextField } from './fields';

/** With no code, Watch finds any quick match that is being played. */
function CodeForm(): ReactNode {
  const { visit } = useModel();
  const labels = useOnlineLabels();
  const typed = useVisit(({ typedCode }) => typedCode);
  const form = useRef<HTMLDivElement>(null);
  const code = typed.trim() || undefined;

  function join(): void {
    if (code) visit.enter({ kind: 'join', code });
    else focusQuietly(form.current?.querySelector('input'));
  }

  return (
    <div ref={form} className="minofall-lines minofall-code-form">
      <TextField
        label={labels.code}
        dir="ltr"
        autoCapitalize="characters"
        enterKeyHint="go"
        value={typed}
        onChange={({ target }) => visit.fillIn({ typedCode: target.value })}
        onEnter={join}
      />
      <div className="minofall-actions">
        <TetrisButton onClick={join}>{labels.join}</TetrisButton>
        <TetrisButton onClick={() => visit.enter({ kind: 'watch', code })}>
          {labels.watch}
        </TetrisButton>
      </div>
    </div>
  );
}

export function MenuScreen(props: TetrisScreenProps): ReactNode {
  const { visit, proceed } = useModel();
  const labels = useOnlineLabels();
  const { name } = useProps();
  const quick = useRef<HTMLButtonElement>(null);
  return (
    <Card data-screen="menu" title={labels.title} {...props}>
      <div className="minofall-lines">
        {name === undefined && <NameField onEnter={() => focusQuietly(quick.current)} />}
        <GameField choose={(chosenGame) => visit.fillIn({ chosenGame })} />
      </div>
      <div className="minofall-lines">
        <div className="minofall-actions">
          {/* Focus in a field would bring up a phone's keyboard. */}
          <TetrisButton ref={quick} primary data-autofocus="" onClick={proceed}>
            {labels.quickMatch}
          </TetrisButton>
          <TetrisButton onClick={() => visit.enter({ kind: 'make' })}>
            {labels.makeRoom}
          </TetrisButton>
        </div>
        <CodeForm />
        <SettingsAndHelp />
      </div>
    </Card>
  );
}
