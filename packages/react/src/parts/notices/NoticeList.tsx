import type { ReactNode } from 'react';
import { StyleSheet } from '../StyleSheet';
import { useLabels, useRuntime, useStore, useTetrisControls } from '../scope';
import noticeCss from './notices.css?inline';
import { RetryButtons } from './RetryButtons';
import { noticeStrings } from './strings';

/** Its style keeps it out of sight for a moment, so that a quick load shows nothing. */
export function Waiting(): ReactNode {
  const { loading } = useLabels(noticeStrings);
  return (
    <div className="minofall-notice minofall-waiting" role="progressbar" aria-label={loading}>
      <StyleSheet css={noticeCss} />
      {loading}
    </div>
  );
}

export function NoticeList(): ReactNode {
  const { notices, prompts } = useRuntime();
  const labels = useLabels(noticeStrings);
  const { focus } = useTetrisControls();
  const all = Object.values(useStore(notices, (byCode) => byCode)).filter((notice) => !!notice);
  const failures = all.filter(({ hasFailed }) => hasFailed);
  const prompt = useStore(prompts, ({ warning, isHoldingRestart }) =>
    isHoldingRestart ? labels.holdToRestart : warning && labels.unrankedWarning,
  );
  if (!all.length && !prompt) return null;
  return (
    <div className="minofall-notices">
      <StyleSheet css={noticeCss} />
      {prompt && (
        <div key={prompt} className="minofall-notice" role="alert">
          {prompt}
        </div>
      )}
      {failures.map(({ code, reason, isWaiting, retry }) => (
        <div key={code} className="minofall-notice" role="alert">
          <span>{labels[code]}</span>
          {reason && <bdi> {reason}</bdi>}
          {retry && (
            <RetryButtons
              isRetrying={isWaiting}
              retry={() => {
                // Space should then drop a piece, and not press this button again.
                focus();
                retry();
              }}
            />
          )}
        </div>
      ))}
      {all.some(({ isWaiting, hasFailed }) => isWaiting && !hasFailed) && <Waiting />}
    </div>
  );
}
