// What a host might bring. Tests ask for these by name, as they cannot be sent to the page.
import { defineRules, modernRules } from '@minofall/engine';
import { useTetrisResult } from '@minofall/react';
import { useState } from 'react';

function Coupon() {
  const [sent, setSent] = useState('');
  function onSubmit(event) {
    event.preventDefault();
    setSent(new FormData(event.target).get('note'));
  }
  return (
    <form onSubmit={onSubmit} style={{ background: 'white', color: 'black', padding: 16 }}>
      <p>Coupon for {useTetrisResult().score} point</p>
      <label>
        Note <input name="note" size={10} />
      </label>
      <output>{sent}</output>
    </form>
  );
}

export const wordedRules = defineRules(
  {
    id: 'worded',
    options: { gap: 1 },
    choices: { gap: [1, 2, 3] },
    labels: { gap: 'Gap', 'gap.1': 'Few', 'gap.2': 'Several', 'gap.3': 'A comfortable number' },
  },
  () => modernRules(),
);

const ROW = { name: 'Grace', score: 5, lines: 5, level: 1, date: '2026-01-01T12:00:00Z' };

export const OWN = {
  coupon: { screens: { result: <Coupon /> } },
  tall: {
    screens: {
      start: (
        <>
          <p style={{ height: 900, background: 'white' }}>Terms</p>
          <button type="button">Last</button>
        </>
      ),
    },
  },
  help: {
    screens: {
      pause: (
        <>
          <button type="button" popoverTarget="help">
            Popover
          </button>
          <p id="help" popover="auto">
            Help in a Popover
          </p>
          <button type="button" onClick={({ target }) => target.nextSibling.showModal()}>
            Dialog
          </button>
          <dialog>Help in a Dialog</dialog>
        </>
      ),
    },
  },
  icon: {
    renderCell: () => (
      <svg aria-hidden="true" viewBox="0 0 2 2">
        <circle cx={1} cy={1} r={1} />
      </svg>
    ),
  },
  failingSource: {
    scoreSource: { id: 'down', load: async () => [ROW], save: async () => ({ ok: false }) },
  },
};
