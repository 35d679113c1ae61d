import { useEffect } from 'react';

const TITLE = 'Terminal';
const ICON = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><rect width="16" height="16" rx="2"/>' +
    '<path d="M3 5l3 3-3 3m5 0h5" fill="none" stroke="#ccc" stroke-width="1.5"/></svg>',
)}`;

/** Gives the tab a terminal's title and icon for as long as `cover` is on the page. */
function disguiseWhileShown(cover: Element): void {
  const icon = document.querySelector('link[rel=icon]') as HTMLLinkElement;
  const { href } = icon;
  // The first title counts, so the page's own is left to React.
  const title = Object.assign(document.createElement('title'), { text: TITLE });
  document.head.prepend(title);
  icon.href = ICON;
  // An element that is removed shrinks to nothing, whichever of its ancestors took it away.
  const observer = new ResizeObserver(() => {
    if (cover.isConnected) return;
    observer.disconnect();
    title.remove();
    icon.href = href;
  });
  observer.observe(cover);
}

/** A game leaves its page's title and icon alone, so the site hides them behind the boss screen. */
export function useDisguisedTab(): void {
  useEffect(() => {
    function onToggle({ target }: Event): void {
      const element = target as Element;
      if (element.matches('[data-screen=boss]:popover-open')) disguiseWhileShown(element);
    }
    // The event does not bubble.
    document.addEventListener('toggle', onToggle, true);
    return () => document.removeEventListener('toggle', onToggle, true);
  }, []);
}
