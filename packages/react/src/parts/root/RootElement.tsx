// What a root and a view have in common: the element, its attributes and its styles.

import { type ComponentPropsWithoutRef, forwardRef } from 'react';
import { commonStrings } from '../../languages/strings';
import { effectsOf } from '../../runtime/config';
import type { TetrisLooks } from '../../runtime/options';
import { joinClasses } from '../part';
import { useConfig, useLabels, useScene } from '../scope';
import { RootStyles } from '../styles/RootStyles';

interface RootElementProps extends ComponentPropsWithoutRef<'div'> {
  readonly looks: TetrisLooks;
}

export const RootElement = /* @__PURE__ */ forwardRef<HTMLDivElement, RootElementProps>(
  function RootElement({ looks, className, children, ...props }, ref) {
    const status = useScene(({ status }) => status);
    const countdown = useScene(({ countdown }) => countdown);
    const outcome = useScene(({ status, outcome }) => status === 'over' && outcome);
    const mode = useScene(({ mode }) => mode);
    const effects = useConfig(effectsOf);
    const labels = useLabels(commonStrings);
    return (
      // biome-ignore lint/a11y/useSemanticElements: a fieldset would join the host's form
      <div
        role="group"
        aria-label={labels.gameName}
        lang={labels.locale}
        {...props}
        ref={ref}
        className={joinClasses('minofall', className)}
        data-minofall=""
        data-mf-layer={looks.layer}
        data-status={status}
        data-outcome={outcome || undefined}
        data-countdown={countdown || undefined}
        data-mode={mode}
        data-effects={effects}
        data-minofall-theme={looks.theme ?? 'system'}
      >
        <RootStyles looks={looks}>{children}</RootStyles>
      </div>
    );
  },
);
