import type { BotLabels } from '../labels';
import { columns, rows } from './counts';

export const botLabels: BotLabels = {
  onlyAxis: 'It turns on its red dot',
  lowerAxis: 'It turns on the lower dot',
  leftAxis: 'Clockwise, it turns on the left dot',
  rightAxis: 'Anticlockwise, it turns on the right dot',
  kicked: 'No room to turn: it is kicked aside',
  pushedOut: (count) => `No room to turn: pushed out ${columns(count)}`,
  contactLock: 'It locks the moment it lands',
  blockedLock: 'It locks when it cannot fall',
  delayLock: 'It locks after a short rest',
  hardDropLock: 'A drop locks it at once',
  rowsSquared: (count, speed, total) =>
    `${rows(count)}: ${count}² × speed ${speed} = ${total.toLocaleString('en')}`,
};
