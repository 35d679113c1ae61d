import type { ReactNode } from 'react';

function selectAll(field: HTMLTextAreaElement | null): void {
  field?.focus();
  field?.select();
}

interface CopyByHandProps {
  readonly text: string | undefined;
  readonly rows: number;
}

/** Shows a text, selected, where the clipboard is missing or has refused it. */
export function CopyByHand({ text, rows }: CopyByHandProps): ReactNode {
  return (
    <label className="copy-by-hand">
      The browser refused the clipboard. Copy it from here:
      <textarea ref={selectAll} readOnly rows={rows} value={text} />
    </label>
  );
}
