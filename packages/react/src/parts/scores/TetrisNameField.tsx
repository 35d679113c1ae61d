import { type ComponentPropsWithoutRef, type ReactNode, useEffect, useId, useRef } from 'react';
import { hasFocus } from '../../runtime/dom';
import { isNameTooLong, MAX_NAME_LENGTH } from '../../runtime/scores/rows';
import { TetrisButton } from '../buttons';
import buttonCss from '../buttons.css?inline';
import { definePart } from '../part';
import { useLabels, useRuntime } from '../scope';
import { fieldProps } from '../screens/field-props';
import screenCss from '../screens/screens.css?inline';
import { useTetrisResult } from '../screens/use-result';
import scoreCss from './scores.css?inline';
import { scoreStrings } from './strings';
import { useTetrisScores } from './use-scores';

function useRememberedName(): void {
  const runtime = useRuntime();
  const result = useTetrisResult();
  const offeredFor = useRef<unknown>(undefined);
  useEffect(() => {
    // `<Activity>` runs this again for the same result, whose name the player may have deleted.
    if (offeredFor.current === result) return;
    offeredFor.current = result;
    runtime.scoreboard.offerName();
  }, [runtime, result]);
}

function LimitNote({ id, name }: { readonly id: string; readonly name: string }): ReactNode {
  const labels = useLabels(scoreStrings);
  return isNameTooLong(name) ? (
    // With a key of its own it is a new element, which a screen reader speaks.
    <div key="warning" id={id} className="minofall-note minofall-too-long" role="alert">
      {labels.nameTooLong(MAX_NAME_LENGTH)}
    </div>
  ) : (
    <div id={id} className="minofall-unseen">
      {labels.nameLimit(MAX_NAME_LENGTH)}
    </div>
  );
}

function NameForm(): ReactNode {
  const { confirmName } = useRuntime().scoreboard;
  const labels = useLabels(scoreStrings);
  const { entry, setName } = useTetrisScores();
  const name = entry?.name ?? '';
  const noteId = useId();
  const field = useRef<HTMLInputElement>(null);
  const lastTyped = useRef('');
  useRememberedName();

  /** A name that was not typed here is selected, so that typing replaces it. */
  function selectOffered(): void {
    // The field's own text counts, since Preact may run this after the player has typed more.
    const input = field.current;
    if (input && hasFocus(input) && input.value !== lastTyped.current) input.select();
  }
  useEffect(selectOffered, [name]);

  return (
    <>
      <label className="minofall-name">
        <span>{entry?.rank ? labels.newScore : labels.yourName}</span>
        <input
          ref={field}
          type="text"
          dir="auto"
          className="minofall-button"
          placeholder={labels.name}
          autoComplete="nickname"
          spellCheck={false}
          aria-describedby={noteId}
          value={name}
          onFocus={selectOffered}
          onChange={({ target }) => {
            lastTyped.current = target.value;
            setName(target.value);
          }}
          {...fieldProps(confirmName)}
        />
      </label>
      <TetrisButton primary onClick={confirmName}>
        {labels.save}
      </TetrisButton>
      <LimitNote id={noteId} name={name} />
    </>
  );
}

/** Asks for the name to put in the high scores. Renders nothing while none is wanted. */
export const TetrisNameField = /* @__PURE__ */ definePart<
  HTMLDivElement,
  ComponentPropsWithoutRef<'div'>
>(
  'TetrisNameField',
  'minofall-lines minofall-name-form',
  [scoreCss, screenCss, buttonCss],
  (props) => {
    if (useTetrisScores().entry?.status !== 'naming') return null;
    return (
      <div {...props}>
        <NameForm />
      </div>
    );
  },
);
