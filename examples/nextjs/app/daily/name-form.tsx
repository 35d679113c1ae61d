import { type ReactNode, type SubmitEvent, useState } from 'react';
import { sendName } from '@/lib/api';

export interface NameProps {
  /** The name that the server has for this player. */
  name: string;
  onNamed(name: string): void;
}

export function NameForm({ name, onNamed }: NameProps): ReactNode {
  const [typed, setTyped] = useState(name);
  const [note, setNote] = useState('');

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    setNote('Saving your name…');
    try {
      const kept = await sendName(typed);
      onNamed(kept);
      setNote(kept ? 'Your name is saved.' : 'You are listed with no name.');
    } catch {
      setNote('Your name did not get through. Please save it again.');
    }
  }

  return (
    <form onSubmit={send} className="flex flex-wrap gap-x-2">
      <input
        type="text"
        aria-label="Your name"
        placeholder="Your name"
        autoComplete="nickname"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
        className="w-0 grow rounded-full border border-stone-400 px-4 outline-amber-600 focus:outline-2"
      />
      <button type="submit" className="button button-primary">
        Save
      </button>
      <output className="w-full text-sm not-empty:mt-2">{note}</output>
    </form>
  );
}
