import { useEffect } from 'react';

/**
 * While `isOn`, asks before a link, Back or a reload takes the player away from the series.
 * `keepsSeries` tells whether the page at a fragment still has it.
 */
export function useLeaveQuestion(isOn: boolean, keepsSeries: (hash: string) => boolean): void {
  useEffect(() => {
    if (!isOn) return;
    let shownHash = location.hash;
    // It comes before `hashchange`, so the page is not replaced if the address is put back.
    function onPopState(): void {
      if (keepsSeries(location.hash) || confirm('Leave, and lose this series?')) {
        shownHash = location.hash;
      } else {
        history.pushState(null, '', shownHash);
      }
    }
    const listening = new AbortController();
    addEventListener('popstate', onPopState, listening);
    addEventListener('beforeunload', (event) => event.preventDefault(), listening);
    return () => listening.abort();
  }, [isOn, keepsSeries]);
}
