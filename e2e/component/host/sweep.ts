// Shows one screen in each of these languages and boxes, and lists what does not fit.
import { flushSync } from 'react-dom';
import { LANGUAGES } from './languages.ts';
import { findTextFaults, isWithin } from './text-faults.ts';

const entriesOf = (messages) =>
  Object.entries(messages).flatMap(([name, value]) =>
    typeof value === 'string' ? [[name, value]] : entriesOf(value),
  );

/** A place that shows one of many messages is tried with the longest. */
function showLongest(root, language, [selector, names]) {
  const [text] = entriesOf(language)
    .filter(([name]) => new RegExp(names).test(name))
    .map(([, message]) => message.replace(/{{.*?}}/g, '10'))
    .sort((one, other) => other.length - one.length);
  root.querySelector(selector).firstChild.data = text;
}

function findScrollFaults(root, mayScroll) {
  const card = root.querySelector('.minofall-card:not([hidden])');
  if (!card) return [];
  const main = card.querySelector('.minofall-primary');
  const excess = card.scrollHeight - card.clientHeight;
  card.scrollTop = 0;
  const isInReach = !main || isWithin(main.getBoundingClientRect(), card.getBoundingClientRect());
  return [
    ...(excess > 1 && !mayScroll ? [`it scrolls by ${excess} px`] : []),
    ...(isInReach ? [] : ['the main button is out of sight']),
  ];
}

/** In a box that is lower than `scrollsUnder` pixels, the card may scroll up and down. */
export function sweep(container, showIn, boxes, { languages, scrollsUnder = 0, longest }) {
  const faults = [];
  for (const name of languages) {
    const language = LANGUAGES[name];
    flushSync(() => showIn(language));
    const root = [...container.querySelectorAll('[data-minofall]')].at(-1);
    if (root.lang !== language.locale) throw new Error(`The game is not in ${name}.`);
    if (longest) showLongest(root, language, longest);
    for (const [width, height] of boxes) {
      Object.assign(container.style, { width: `${width}px`, height: `${height}px` });
      const found = [...findTextFaults(root), ...findScrollFaults(root, height < scrollsUnder)];
      faults.push(...found.map((fault) => `${name}, ${width}×${height}: ${fault}`));
    }
  }
  flushSync(() => showIn(undefined));
  return faults;
}
