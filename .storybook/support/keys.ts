/**
 * Storybook takes its shortcuts from the window, even a key that the game has used. This keeps the
 * plain keys of a story from it, and lets through those with Ctrl, Cmd or Alt, which no game uses,
 * and F6, which moves between the parts of the window.
 */
export function keepKeysInStories(): void {
  document.addEventListener('keydown', (event) => {
    const { target, key, ctrlKey, metaKey, altKey } = event;
    const isInStory = target instanceof Element && target.closest('.story');
    if (isInStory && !(ctrlKey || metaKey || altKey || key === 'F6')) event.stopPropagation();
  });
}
