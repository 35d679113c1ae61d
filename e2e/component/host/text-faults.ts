// Measures where the text of a game does not fit.

/** Lengths that differ by less than this, in pixels, count as equal. */
const SLACK = 1;
/** What lies over other things by design. */
const LAYERS =
  '.minofall-card, .minofall-notice, .minofall-banner, .minofall-board-note, foreignObject';
const SOLIDS = 'button, input, select, kbd, .minofall-panel, .minofall-well';

const shared = (one, other) => [
  Math.min(one.right, other.right) - Math.max(one.left, other.left),
  Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top),
];
const meets = (one, other) => Math.min(...shared(one, other)) > SLACK;

export function isWithin(box, outer) {
  const [width, height] = shared(box, outer);
  return width > box.width - SLACK && height > box.height - SLACK;
}

const isShown = (element) =>
  element.checkVisibility({ visibilityProperty: true }) && !element.closest('.minofall-unseen');

function rectsOf(node, start = 0, end = node.length) {
  const range = new Range();
  range.setStart(node, start);
  range.setEnd(node, end);
  return [...range.getClientRects()].filter(({ width }) => width > 0);
}

/** A font's box is taller than its letters, so this keeps the middle of each line. */
const linesOf = (node) =>
  rectsOf(node).map(
    ({ x, y, width, height }) => new DOMRect(x, y + height * 0.15, width, height * 0.7),
  );

/** A soft hyphen or a zero-width space ends a word here, since it allows a break. */
const hasBrokenWord = (node) =>
  [...node.data.matchAll(/[\p{L}\p{N}]+/gu)].some(({ 0: word, index }) => {
    const [first, last] = [index, index + word.length - 1].map((at) =>
      rectsOf(node, at, at + 1).at(-1),
    );
    return last?.top > first?.top + first?.height / 2;
  });

/** Generated text cannot be measured, so a real element stands in for the name under an icon. */
function addCaption(button) {
  const style = getComputedStyle(button, '::after');
  if (style.content === 'none') return [];
  const caption = document.createElement('span');
  for (const name of ['font', 'letter-spacing', 'width', 'height', 'overflow', 'overflow-wrap'])
    caption.style.setProperty(name, style.getPropertyValue(name));
  caption.style.position = 'absolute';
  caption.textContent = button.ariaLabel;
  return button.appendChild(caption);
}

/** Follows a box out to the root. Gives its fault, or whether it is out of sight, and its layer. */
function trace(box, from, root, read) {
  let layer: Element;
  let isScrolled = false;
  for (let element = from; element !== root.parentNode; element = element.parentElement) {
    const { rect, clips, scrolls, hasEdge, isLayer } = read(element);
    if (isLayer || scrolls) layer ??= element;
    isScrolled ||= scrolls;
    const fits = isScrolled ? shared(box, rect)[0] > box.width - SLACK : isWithin(box, rect);
    // An element with `display: contents` has no box.
    if (fits || !rect.width) continue;
    // Lists of keys and figures drop whole rows in this way.
    if (clips && element !== root && !meets(box, rect)) return { isDropped: true };
    if (clips) return { fault: 'is cut off', layer };
    if (hasEdge) return { fault: 'leaves its box', layer };
  }
  return { layer };
}

function describe(element) {
  const { overflowX, overflowY, contain, borderLeftWidth, position } = getComputedStyle(element);
  return {
    rect: element.getBoundingClientRect(),
    clips: /hidden|clip/.test(overflowX) || /paint|strict/.test(contain),
    scrolls: overflowY === 'auto',
    hasEdge: borderLeftWidth !== '0px',
    isLayer: position === 'sticky' || element.matches(LAYERS),
  };
}

/** Text that is cut off, leaves its box, lies on something else or breaks inside a word. */
export function findTextFaults(root) {
  // A screen veils all that is under it.
  const scope = root.querySelector('.minofall-overlay > :not([hidden])') ?? root;
  const all = (selector) => [...scope.querySelectorAll(selector)].filter(isShown);
  const captions = all('.minofall-icon').flatMap(addCaption);
  const known = new Map();
  const read = (element) =>
    known.get(element) ?? known.set(element, describe(element)).get(element);
  const faults = new Set();

  const placed = all(SOLIDS).flatMap((element) => {
    const box = read(element).rect;
    const { isDropped, layer } = trace(box, element, root, read);
    const isSolid = !isDropped && (read(element).hasEdge || !element.matches('div'));
    return isSolid ? { element, box, layer, name: element.ariaLabel ?? element.tagName } : [];
  });

  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const element = node.parentElement;
    if (!node.data.trim() || !isShown(element)) continue;
    const name = `“${node.data}”`;
    const lines = linesOf(node).map((box) => ({ box, ...trace(box, element, root, read) }));
    if (lines.every(({ isDropped }) => isDropped)) continue;
    if (lines.length > 1 && hasBrokenWord(node)) faults.add(`${name} breaks inside a word`);
    for (const { box, layer, fault, isDropped } of lines) {
      if (fault || isDropped) faults.add(`${name} ${fault ?? 'is cut off'}`);
      for (const other of placed) {
        const isOwn = other.element.contains(element) || other.element.nextSibling === element;
        if (other.layer === layer && !isOwn && meets(box, other.box))
          faults.add(`${name} lies on ${other.name}`);
      }
      placed.push({ element, box, layer, name });
    }
  }

  for (const [element, { scrolls }] of known)
    if (scrolls && element.scrollWidth > element.clientWidth) faults.add('it scrolls sideways');
  const [next] = all('.minofall-next .minofall-previews');
  if (next?.getBoundingClientRect().height < 10) faults.add('the next piece has no room');
  for (const caption of captions) caption.remove();
  return [...faults];
}
