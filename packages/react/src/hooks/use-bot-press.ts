import { useView } from './use-view';

/**
 * Gives the `data-pressed` value for the control of a command. It alternates from one press to
 * the next, which restarts the CSS animation without a timer.
 */
export function useBotPress(): (command: string) => string | undefined {
  const press = useView((view) => view.botPress);
  return (command) => {
    if (press?.action !== command) return undefined;
    return press.count % 2 ? 'odd' : 'even';
  };
}
