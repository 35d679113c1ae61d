import { type ReactNode, useEffect, useState } from 'react';
import { TetrisButton } from '../../parts/buttons';
import { RetryButtons } from '../../parts/notices/RetryButtons';
import { StyleSheet } from '../../parts/StyleSheet';
import { useLabels, useRuntime, useStore, useTetrisControls } from '../../parts/scope';
import { TetrisScreen } from '../../parts/screens/TetrisScreen';
import { reportFailure } from '../../runtime/callbacks';
import { combine, hasFocus, windowOf } from '../../runtime/dom';
import { onDemand } from '../../runtime/on-demand';
import { onChange } from '../../runtime/store';
import loadingCss from './loading.css?inline';
import { settingsStrings } from './strings';

/** Fetches the settings screen, which most visits never open. */
export function SettingsLoader(): ReactNode {
  const runtime = useRuntime();
  const { root } = runtime;
  const handle = useTetrisControls();
  const labels = useLabels(settingsStrings);
  const [code] = useState(() => onDemand(() => import('./SettingsScreen')));
  const { module, failures, isLoading } = useStore(code, (load) => load);

  useEffect(() => {
    const report = (): void =>
      reportFailure(runtime.config.newestProps(), 'settingsNotLoaded', code.get().cause);
    code.loadOnce();
    return combine(
      code.keepTrying(windowOf(root.current as HTMLElement)),
      onChange(
        code,
        ({ failures }) => failures > 0,
        (hasFailed) => hasFailed && report(),
      ),
      // The card below is about to go, and focus would fall out of the game with it.
      onChange(
        code,
        ({ module }) => module,
        () => hasFocus(root.current as HTMLElement) && handle.focus(),
      ),
    );
  }, [runtime, root, handle, code]);

  if (module) return <module.SettingsScreen />;
  return (
    <TetrisScreen className="minofall-loading" data-screen="settings" title={labels.settings}>
      <StyleSheet css={loadingCss} />

      <div className="minofall-note" role={failures ? 'alert' : undefined}>
        {failures ? labels.settingsNotLoaded : labels.loading}
      </div>
      {failures > 0 && <RetryButtons isRetrying={isLoading} retry={code.load} />}
      <TetrisButton primary onClick={handle.closeScreen}>
        {labels.back}
      </TetrisButton>
    </TetrisScreen>
  );
}
