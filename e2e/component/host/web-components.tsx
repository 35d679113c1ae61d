// A host that is built of web components: places for a game, and screens to put in one.
import { TetrisPauseScreen } from '@minofall/react';
import { useState } from 'react';

const FORM = '<form><input aria-label="Note"><button>Send</button></form>';

/** Replaces its form once that is sent. */
function fillWithForm(parent) {
  parent.innerHTML = FORM;
  parent.firstElementChild.onsubmit = (event) => {
    event.preventDefault();
    parent.innerHTML = '<p>Thanks</p><button>Again</button>';
  };
}

function define(name, fill) {
  class Component extends HTMLElement {
    constructor() {
      super();
      fill(this.attachShadow({ mode: 'open' }));
    }
  }
  customElements.define(name, Component);
}

define('x-form', fillWithForm);
define('x-button', (shadow) => {
  shadow.innerHTML = '<button><slot></slot></button>';
});
define('x-tip', (shadow) => {
  shadow.innerHTML = '<button popovertarget="tip">Tip</button><p id="tip" popover>Lie flat</p>';
});

function addDialog(box) {
  const shadow = box.attachShadow({ mode: 'open' });
  shadow.innerHTML = `<button>Open</button>
    <dialog aria-label="Break"><button>Close</button><slot></slot></dialog>`;
  shadow.firstElementChild.onclick = () => shadow.lastElementChild.showModal();
}

function addSlotted(box) {
  box.innerHTML = '<div style="width:500px;height:500px"></div>';
  return box.firstElementChild;
}

export const COMPONENT_PLACES = {
  slottedDialog(box) {
    addDialog(box);
    return addSlotted(box);
  },
  /** As with a component whose code loads late, the dialog comes once the game has mounted. */
  lateSlottedDialog(box) {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      setTimeout(addDialog, 200, box);
    });
    const slotted = addSlotted(box);
    observer.observe(slotted, { childList: true });
    return slotted;
  },
  /** The game is in the shadow root, and the page gives it a form for its slot. */
  shadowWithForm(box) {
    fillWithForm(box.appendChild(document.createElement('div')));
    return box.attachShadow({ mode: 'open' });
  },
};

function Form() {
  const [isSent, setSent] = useState(false);
  if (isSent) return <button type="button">Again</button>;
  return (
    <form action={() => setSent(true)}>
      <input aria-label="Note" />
      <button type="submit">Send</button>
    </form>
  );
}

export const COMPONENT_SCREENS = {
  form: { screens: { result: <Form /> } },
  formComponent: { screens: { result: <x-form /> } },
  formSlot: { screens: { result: <slot /> } },
  tipComponent: { screens: { pause: <x-tip /> } },
  buttonComponent: {
    screens: {
      pause: (
        <TetrisPauseScreen>
          <x-button>Extra</x-button>
        </TetrisPauseScreen>
      ),
    },
  },
};
