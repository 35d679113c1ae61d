import { type ReactNode, useState } from 'react';
import { CopyByHand } from './CopyByHand';

interface CopyButtonProps {
  readonly text: string;
  readonly isPrimary?: boolean;
  readonly children: string;
}

interface Attempt {
  readonly text: string;
  readonly isCopied: boolean;
}

export function CopyButton({ text, isPrimary = true, children }: CopyButtonProps): ReactNode {
  const [latest, setLatest] = useState<Attempt>();
  const attempt = latest?.text === text ? latest : undefined;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setLatest({ text, isCopied: true });
    } catch {
      setLatest({ text, isCopied: false });
    }
  }

  return (
    <>
      <button type="button" className={isPrimary ? 'button primary' : 'button'} onClick={copy}>
        {children}
      </button>
      <span className="copied" role="status">
        {attempt?.isCopied && 'Copied'}
      </span>
      {attempt?.isCopied === false && <CopyByHand text={text} rows={3} />}
    </>
  );
}
