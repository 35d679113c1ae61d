// A long page with fields of its own. Tests put games on it through `window.host`.
import { classicRules, consoleRules, modernRules, quatrisRules } from '@minofall/engine';
import { retroRules, spitefulRules, zenRules } from '@minofall/engine/variants';
import { Tetris, TetrisReplay, TetrisVersus } from '@minofall/react';
import { Activity } from 'react';
import { createRoot } from 'react-dom/client';
import { sheetUrls } from '../../../packages/react/src/testing/sheet-urls.ts';
import { LANGUAGES } from './languages.ts';
import { OWN, wordedRules } from './own.tsx';
import { placings } from './placings.tsx';
import { sweep } from './sweep.ts';
import { mountToggle } from './toggle.tsx';
import { mountMatchGame } from './view.tsx';
import { COMPONENT_PLACES, COMPONENT_SCREENS } from './web-components.tsx';

/** Adds a closed dialog, with a button to open it and one that comes before the game. */
function addDialog(box, tag, attributes, open) {
  box.innerHTML = `<button>Open</button><${tag} ${attributes} aria-label="Break">
    <button>Close</button><div style="width:500px;height:500px"></div></${tag}>`;
  const [opener, dialog] = box.children;
  opener.onclick = () => open(dialog);
  return dialog.lastElementChild;
}

/** As in Radix, this hears Esc before the game's element does. */
function openLibraryDialog(dialog) {
  const onKeyDown = ({ key, defaultPrevented }) => {
    if (key === 'Escape' && !defaultPrevented) dialog.hidden = true;
  };
  document.addEventListener('keydown', onKeyDown, true);
  dialog.hidden = false;
  dialog.firstElementChild.focus();
}

const PLACES = {
  ...COMPONENT_PLACES,
  dialog: (box) => addDialog(box, 'dialog', '', (dialog) => dialog.showModal()),
  popover: (box) => addDialog(box, 'div', 'popover', (dialog) => dialog.showPopover()),
  libraryDialog: (box) => addDialog(box, 'div', 'role="dialog" hidden', openLibraryDialog),
  shadowInDialog: (box) => PLACES.shadow(PLACES.dialog(box)),
  page: (box) => box,
  shadow: (box) => box.attachShadow({ mode: 'open' }),
  async iframe(box) {
    const frame = Object.assign(document.createElement('iframe'), {
      width: 600,
      height: 560,
      title: 'Frame',
    });
    frame.srcdoc = '<!doctype html><html lang="en"><body></body></html>';
    await new Promise((onload) => box.append(Object.assign(frame, { onload })));
    return frame.contentDocument.body.appendChild(document.createElement('div'));
  },
};

const RULES = {
  classic: classicRules,
  console: consoleRules,
  modern: modernRules,
  quatris: quatrisRules,
  retro: retroRules,
  spiteful: spitefulRules,
  zen: zenRules,
  worded: wordedRules,
};
const games = [];

async function mount(
  { rules, own, languageName, ...props },
  { width = 600, height = 560, place = 'page' } = {},
) {
  const box = document.querySelector('#games').appendChild(document.createElement('div'));
  Object.assign(box.style, {
    flex: 'none',
    width: `${width}px`,
    height: height ? `${height}px` : '',
  });
  if (!height) box.style.alignSelf = 'start';
  const root = createRoot(await PLACES[place](box));
  const Component = props.replay ? TetrisReplay : props.opponent ? TetrisVersus : Tetris;
  const ruleSet = rules && RULES[rules[0]](rules[1]);
  const entry = { unmount: () => root.unmount() };
  // A replay would hand this to its element.
  if (!props.replay) {
    props.onStart = (game) => Object.assign(entry, { game });
    props.onGameOver = (result) => Object.assign(entry, { result });
  }
  if (props.opponent) props.onRoundOver = (round) => Object.assign(entry, { round });
  entry.handle = await new Promise((resolve) => {
    const gameIn = (language) => (
      <Component
        language={language}
        {...props}
        {...OWN[own]}
        {...COMPONENT_SCREENS[own]}
        rules={ruleSet}
        ref={(value) => void resolve(value)}
      />
    );
    const game = gameIn(LANGUAGES[languageName]);
    const show = (element, mode) => root.render(<Activity mode={mode}>{element}</Activity>);
    entry.setMode = (mode) => show(game, mode);
    entry.sweep = (...given) => sweep(box, (language) => show(gameIn(language)), ...given);
    entry.setMode('visible');
  });
  return games.push(entry) - 1;
}

Object.assign(window, {
  host: {
    mountToggle: (props, place) => mountToggle(props, PLACES[place]),
    mount,
    mountMatchGame,
    games,
    placings,
    sheetUrls,
    sweep: (...given) => games.at(-1).sweep(...given),
  },
});
