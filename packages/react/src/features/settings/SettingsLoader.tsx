import { type ReactNode, useEffect, useState } from 'react';
import { RetryButtons } from '../../parts/notices/RetryButtons';
import { StyleSheet } from '../../parts/StyleSheet';
import { useLabels, useRuntime, useStore, useTetrisControls } from '../../parts/scope';
import { BackButton } from '../../parts/screens/built-in/BackButton';
import { TetrisScreen } from '../../parts/screens/TetrisScreen';
import { reportFailure } from '../../runtime/callbacks';
import { combine, hasFocus, windowOf } from '../../runtime/dom';
import { onDemand } from '../../runtime/on-demand';
import loadingCss from './loading.css?inline';
import { settingsStrings } from './strings';

/** Fetches the settings screen, which most visits never open. */
export function SettingsLoader(): ReactNode {
  const { root, config } = useRuntime();
  const { focus } = useTetrisControls();
  const labels = useLabels(settingsStrings);
  const [code] = useState(() => onDemand(() => import('./SettingsScreen')));
  const { module, failures, isLoading } = useStore(code, (load) => load);

  useEffect(() => {
    const game = root.current as HTMLElement;
    code.loadOnce();
    return combine(
      code.keepTrying(windowOf(game)),
      code.subscribe(() => {
        const { module, failures, isLoading, cause } = code.get();
        // The card below is about to go, and focus would fall out of the game with it.
        if (module && hasFocus(game)) focus();
        // The host hears of the first failure, and not of the retries.
        if (failures === 1 && !isLoading)
          reportFailure(config.newestProps(), 'settingsNotLoaded', cause);
      }),
    );
  }, [root, config, focus, code]);

  if (module) return <module.SettingsScreen />;
  return (
    <TetrisScreen className="minofall-loading" data-screen="settings" title={labels.settings}>
      <StyleSheet css={loadingCss} />
      <div className="minofall-note" role={failures ? 'alert' : undefined}>
        {failures ? labels.settingsNotLoaded : labels.loading}
      </div>
      {failures > 0 && <RetryButtons isRetrying={isLoading} retry={code.load} />}
      <BackButton />
    </TetrisScreen>
  );
}
