// What a root and a view have in common: the element, its attributes and its styles.
import { type ComponentPropsWithoutRef, forwardRef } from 'react';
import type { TetrisLooks } from '../../runtime/options';
import { joinClasses } from '../part';
import { StyleSheet } from '../StyleSheet';
import { useTetris, useTetrisLabels } from '../scope';
import styles from '../styles/styles.css?inline';

interface RootElementProps extends ComponentPropsWithoutRef<'div'> {
  readonly looks: TetrisLooks;
}

export const RootElement = /* @__PURE__ */ forwardRef<HTMLDivElement, RootElementProps>(
  function RootElement({ looks, className, children, ...props }, ref) {
    const status = useTetris(({ status }) => status);
    const countdown = useTetris(({ countdown }) => countdown);
    const outcome = useTetris(({ status, outcome }) => status === 'over' && outcome);
    const mode = useTetris(({ mode }) => mode);
    const labels = useTetrisLabels();
    return (
      <div
        aria-label={labels.gameName}
        lang={labels.locale}
        {...props}
        ref={ref}
        className={joinClasses('minofall', className)}
        data-minofall=""
        data-status={status}
        data-outcome={outcome || undefined}
        data-countdown={countdown || undefined}
        data-mode={mode}
        data-minofall-theme={looks.theme ?? 'system'}
      >
        <StyleSheet css={styles} looks={looks} />
        {children}
      </div>
    );
  },
);
