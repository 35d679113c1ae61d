import type { ReactNode } from 'react';

/** Tells what was wrong with the link that opened the page. */
export function LinkNotes({ notes }: { readonly notes: readonly string[] }): ReactNode {
  if (!notes.length) return null;
  return (
    <div className="notes" role="alert">
      <b>Part of this link was not used</b>
      <ul>
        {[...new Set(notes)].map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
    </div>
  );
}
