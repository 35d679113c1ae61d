import type { ReactNode } from 'react';
import { Button } from '../parts/buttons';
import { useLabels, useStore } from '../parts/scope';
import type { Notices } from '../runtime/notices';

/** Its style keeps it out of sight for a moment, so that a quick load shows nothing. */
export function Waiting(): ReactNode {
  const { loading } = useLabels();
  return (
    <div className="minofall-notice minofall-waiting" role="progressbar" aria-label={loading}>
      {loading}
    </div>
  );
}

export function NoticeList({ notices }: { readonly notices: Notices }): ReactNode {
  const labels = useLabels();
  const all = Object.values(useStore(notices, (byCode) => byCode)).filter((notice) => !!notice);
  const failures = all.filter(({ hasFailed }) => hasFailed);
  if (!all.length) return null;
  return (
    <div className="minofall-notices">
      {failures.map(({ code, retry }) => (
        <div key={code} className="minofall-notice" role="alert">
          <span>{labels[code]}</span>
          {retry && <Button onClick={retry}>{labels.tryAgain}</Button>}
        </div>
      ))}
      {all.some(({ isWaiting }) => isWaiting) && <Waiting />}
    </div>
  );
}
