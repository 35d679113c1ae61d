import { useLayoutEffect, useMemo, useState } from 'react';

function slotsUsedBy(element: HTMLElement, offered: readonly string[]): string {
  const children = [...element.children];
  return offered.filter((name) => children.some(({ slot }) => slot === name)).join();
}

/** The props for the slots that the element's children fill. An empty slot would hide a built-in screen. */
export function useSlots(element: HTMLElement, offered: readonly string[]): object {
  const [used, setUsed] = useState(() => slotsUsedBy(element, offered));
  useLayoutEffect(() => {
    const observer = new MutationObserver(() => setUsed(slotsUsedBy(element, offered)));
    observer.observe(element, { childList: true, subtree: true, attributeFilter: ['slot'] });
    return () => observer.disconnect();
  }, [element, offered]);

  return useMemo(() => {
    const slot = (name: string) =>
      used.split(',').includes(name) ? <slot name={name} /> : undefined;
    const lessons = offered.filter((name) => name.startsWith('lesson-'));
    return {
      screens: { start: slot('start'), pause: slot('pause'), result: slot('result') },
      resultActions: slot('result-actions'),
      tips: slot('tips'),
      lessons: Object.fromEntries(lessons.map((name) => [name.replace('lesson-', ''), slot(name)])),
    };
  }, [used, offered]);
}
