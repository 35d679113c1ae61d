import { defineStrings, inGroup } from '../../languages/translate';

export const meterStrings = /* @__PURE__ */ inGroup(
  'versus',
  /* @__PURE__ */ defineStrings(
    {
      incoming: 'Waiting garbage',
      rowsIncoming_one: '{{count, number}} row incoming',
      rowsIncoming_other: '{{count, number}} rows incoming',
    },
    (t) => ({ rowsIncoming: (count: number) => t('rowsIncoming', { count }) }),
  ),
);
