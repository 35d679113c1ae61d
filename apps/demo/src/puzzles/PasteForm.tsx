import { type KeyboardEvent, type ReactNode, type SubmitEvent, useRef, useState } from 'react';
import { navigate } from '../links/navigation';
import { faultOf } from './faults';
import { fumenHref, NOT_LOADED } from './fumen/read-fumen';
import { puzzleHref } from './puzzle-code';
import { readPasted } from './read-pasted';

function submitOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  // Safari sends the Enter that confirms an input method's text afterwards, with the code 229.
  const isComposing = event.nativeEvent.isComposing || event.keyCode === 229;
  if (event.key !== 'Enter' || event.shiftKey || isComposing) return;
  event.preventDefault();
  event.currentTarget.form?.requestSubmit();
}

/** Opens a fumen at its first page, and a puzzle to play, or in the editor if it has a fault. */
export function PasteForm(): ReactNode {
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string>();
  const [isOpening, setOpening] = useState(false);
  const form = useRef<HTMLFormElement>(null);

  async function open(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    setProblem(undefined);
    setOpening(true);
    const pasted = await readPasted(text).catch(() => undefined);
    // The player may have left the page while the reader was loading.
    if (!form.current) return;
    setOpening(false);
    if (!pasted?.ok) return setProblem(pasted?.message ?? NOT_LOADED);
    setText('');
    if ('code' in pasted) navigate(fumenHref(pasted.code));
    else navigate(puzzleHref(faultOf(pasted.puzzle) ? 'editor' : 'puzzle', pasted.puzzle));
    scrollTo(0, 0);
  }

  return (
    <form ref={form} className="panel" onSubmit={open}>
      <label className="stacked-field">
        Fumen or puzzle link
        <textarea
          rows={2}
          placeholder="v115@…"
          autoCapitalize="off"
          autoComplete="off"
          spellCheck={false}
          value={text}
          onChange={({ target }) => setText(target.value)}
          onKeyDown={submitOnEnter}
        />
      </label>
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
      <button type="submit" className="button">
        {isOpening ? 'Opening…' : 'Open'}
      </button>
    </form>
  );
}
