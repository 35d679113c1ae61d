import { featStrings, resultStrings } from '../../languages/strings';
import { defineStrings, joinStrings, type LabelsOf } from '../../languages/translate';

const captions = /* @__PURE__ */ defineStrings(
  {
    onlyAxis: 'It turns on its red dot',
    lowerAxis: 'It turns on the lower dot',
    leftAxis: 'Clockwise, it turns on the left dot',
    rightAxis: 'Anticlockwise, it turns on the right dot',
    kicked: 'No room to turn: it is kicked aside',
    pushedOut_one: 'No room to turn: pushed out {{count, number}} column',
    pushedOut_other: 'No room to turn: pushed out {{count, number}} columns',
    contactLock: 'It locks the moment it lands',
    blockedLock: 'It locks when it cannot fall',
    delayLock: 'It locks after a short rest',
    hardDropLock: 'A drop locks it at once',
    planClear_one: 'Going for {{count, number}} row now',
    planClear_other: 'Going for {{count, number}} rows now',
    planSpin_one: 'Setting up a spin for {{count, number}} row',
    planSpin_other: 'Setting up a spin for {{count, number}} rows',
    planWell_one: 'Keeping column {{column}} free for {{count, number}} row',
    planWell_other: 'Keeping column {{column}} free for {{count, number}} rows',
    planWell_left_one: 'Keeping the left column free for {{count, number}} row',
    planWell_left_other: 'Keeping the left column free for {{count, number}} rows',
    planWell_right_one: 'Keeping the right column free for {{count, number}} row',
    planWell_right_other: 'Keeping the right column free for {{count, number}} rows',
    planDefend: 'Clearing rows to cancel garbage',
    planDig: 'Digging down to a hole',
    planLower: 'Too high: bringing the stack down',
    planBuild: 'Building a level stack',
  },
  (t) => ({
    pushedOut: (columns: number) => t('pushedOut', { count: columns }),
    planClear: (rows: number) => t('planClear', { count: rows }),
    planSpin: (rows: number) => t('planSpin', { count: rows }),
    /** Says that the bot keeps a column free. It counts from 1 at the left, up to `width`. */
    planWell(column: number, width: number, rows: number) {
      const context = { 1: 'left', [width]: 'right' }[column] ?? '';
      return t('planWell', { context, column, count: rows });
    },
  }),
);

export const botStrings = /* @__PURE__ */ joinStrings(featStrings, resultStrings, captions);

export type BotLabels = LabelsOf<typeof botStrings>;
