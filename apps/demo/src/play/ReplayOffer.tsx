import type { TetrisResult } from '@minofall/react';
import type { ReactNode } from 'react';
import { absoluteLink } from '../links/navigation';
import { hrefOf } from '../links/route';
import { CopyButton } from '../ui/CopyButton';
import { LoadFailure } from '../ui/LoadFailure';
import { useSettled } from '../ui/use-settled';

/** The replay of the last finished game. It stays on offer while the next one is played. */
export function ReplayOffer({ result }: { readonly result: TetrisResult }): ReactNode {
  // Made ahead of the click, as Safari allows the clipboard only during the click itself.
  const { value: replay, hasFailed, retry } = useSettled(result.getReplay);
  if (hasFailed) return <LoadFailure retry={retry}>The replay could not be made.</LoadFailure>;
  if (!replay) return <p>Making the replay…</p>;
  const href = hrefOf('replay', { replay });
  return (
    <div className="actions">
      <CopyButton text={absoluteLink(href)}>Copy replay link</CopyButton>
      <a className="button" href={href}>
        Watch
      </a>
    </div>
  );
}
