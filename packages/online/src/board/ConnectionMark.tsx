import type { ReactNode } from 'react';
import { useVisit } from '../context';
import type { VisitState } from '../model/visit';
import { useOnlineLabels } from '../wording';

type Link = 'connecting' | 'connected' | 'reconnecting' | 'notConnected';

/** In the menu, a server that has listed its games counts as connected. */
export function linkOf({ status, games, error }: VisitState): Link {
  if (status === 'reconnecting') return status;
  if (error) return 'notConnected';
  return status === 'inside' || (status === 'outside' && games) ? 'connected' : 'connecting';
}

/** A dot and a word for the connection's state. While all is well, a `note` stands in for the word. */
export function ConnectionMark({ note }: { readonly note?: string | false }): ReactNode {
  const labels = useOnlineLabels();
  const link = useVisit(linkOf);
  return (
    <div className="minofall-connection" data-connection={link}>
      {(link === 'connected' && note) || labels[link]}
    </div>
  );
}
