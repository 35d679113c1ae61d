import type { Cleanup, Connect } from '@minofall/react/internal';

/**
 * StrictMode mounts, unmounts and mounts again at once, which must not cost a seat. So this
 * connects and disconnects a microtask late, and only if that is still wanted.
 */
export function onceSettled(connect: Connect): Connect {
  let isMounted = false;
  let disconnect: Cleanup | undefined;

  function settle(root: HTMLElement): void {
    if (isMounted) disconnect ??= connect(root);
    else {
      disconnect?.();
      disconnect = undefined;
    }
  }

  return (root) => {
    function setMounted(value: boolean): void {
      isMounted = value;
      queueMicrotask(() => settle(root));
    }
    setMounted(true);
    return () => setMounted(false);
  };
}
