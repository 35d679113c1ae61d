import type { ComponentPropsWithoutRef } from 'react';
import { TetrisButton } from '../parts/buttons';
import { definePart } from '../parts/part';
import { useTetrisLabels } from '../parts/scope';
import { useTetrisScores } from '../scores/use-scores';
import { fieldProps } from './field-props';

/** Asks for the name to put in the high scores. Renders nothing while none is wanted. */
export const TetrisNameField = /* @__PURE__ */ definePart<
  HTMLDivElement,
  ComponentPropsWithoutRef<'div'>
>('TetrisNameField', 'minofall-lines', (props) => {
  const labels = useTetrisLabels();
  const { entry, setName, submit } = useTetrisScores();
  if (entry?.status !== 'naming') return null;
  return (
    <div {...props}>
      <label className="minofall-name">
        {entry.rank ? labels.newScore : labels.yourName}
        <input
          type="text"
          className="minofall-button"
          placeholder={labels.name}
          autoComplete="nickname"
          spellCheck={false}
          value={entry.name}
          onChange={({ target }) => setName(target.value)}
          {...fieldProps(submit)}
        />
      </label>
      <TetrisButton primary onClick={submit}>
        {labels.save}
      </TetrisButton>
    </div>
  );
});
