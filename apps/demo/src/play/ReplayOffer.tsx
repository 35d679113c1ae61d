import type { TetrisResult } from '@minofall/react';
import type { ReactNode } from 'react';
import { absoluteLink } from '../links/navigation';
import { hrefOf } from '../links/route';
import { CopyButton } from '../ui/CopyButton';
import { useSettled } from '../ui/use-settled';

/** The replay of the last finished game. It stays on offer while the next one is played. */
export function ReplayOffer({ result }: { readonly result: TetrisResult }): ReactNode {
  // Made ahead of the click, as Safari allows the clipboard only during the click itself.
  const { value: replay, hasFailed } = useSettled(result.getReplay);
  if (hasFailed) return <p role="alert">The replay of this game could not be made.</p>;
  if (!replay) return null;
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
