import { TetrisButton } from '@minofall/react';
import { type ReactNode, useState } from 'react';
import { CopyByHand } from './CopyByHand';

export interface Message {
  readonly text: string;
  readonly url: string;
}

type Outcome = 'shared' | 'copied' | 'refused';

const asOneLine = ({ text, url }: Message): string => `${text} ${url}`;

async function share(message: Message): Promise<Outcome> {
  try {
    await navigator.share(message);
    return 'shared';
  } catch (error) {
    // The player has closed the sheet, or it is still open from the last press.
    const name = error instanceof DOMException && error.name;
    if (name === 'AbortError' || name === 'InvalidStateError') return 'shared';
  }
  try {
    await navigator.clipboard.writeText(asOneLine(message));
    return 'copied';
  } catch {
    return 'refused';
  }
}

interface ShareButtonProps {
  /** Until there is one, the button waits in its place. */
  readonly message: Message | undefined;
  readonly children: string;
}

/** A button for a game's card. It opens the platform's share sheet, or else copies the message. */
export function ShareButton({ message, children }: ShareButtonProps): ReactNode {
  const line = message && asOneLine(message);
  const [latest, setLatest] = useState<{ line: typeof line; outcome: Outcome }>();
  const outcome = latest?.line === line ? latest?.outcome : undefined;

  async function send(): Promise<void> {
    if (message) setLatest({ line, outcome: await share(message) });
  }

  return (
    <>
      <TetrisButton className="share" aria-label={children} aria-disabled={!message} onClick={send}>
        <span>{children}</span>
        {outcome === 'copied' && <span aria-hidden="true">✓ Copied</span>}
      </TetrisButton>
      <span className="spoken" role="status">
        {outcome === 'copied' && 'Ready to paste'}
      </span>
      {outcome === 'refused' && <CopyByHand text={line} rows={2} />}
    </>
  );
}
