import { type CSSProperties, type ReactNode, useEffect, useRef, useState } from 'react';
import { commonStrings } from '../../languages/strings';
import { useLabels, useRuntime } from '../../parts/scope';
import { combine } from '../../runtime/dom';
import { type Attack, createAttackTracker } from './attacks';

/** More than these at once could not be told apart. */
const MOST_SHOWN = 6;

interface ShownAttack extends Attack {
  readonly id: number;
  readonly style: CSSProperties;
}

/**
 * Where an attack leaves and lands, as shares of the layer, so that a scaled page changes nothing.
 * It is `undefined` where the styles hide the layer, as they do for reduced motion.
 */
function measure(layer: HTMLElement, { from, to, rows }: Attack): CSSProperties | undefined {
  const room = layer.getBoundingClientRect();
  const boxOf = (side: number, part: string): DOMRect | undefined =>
    layer.parentElement?.querySelector(`[data-side="${side}"] ${part}`)?.getBoundingClientRect();
  if (!room.height) return undefined;
  const sender = boxOf(from, '.minofall-well');
  const receiver = boxOf(to, '.minofall-well');
  const meter = boxOf(to, '.minofall-meter');
  if (!sender || !receiver || !meter) return undefined;
  const across = (px: number): string => `${(100 * px) / room.width}cqw`;
  const down = (px: number): string => `${(100 * px) / room.height}cqh`;
  const landing = meter.left + meter.width / 2;
  return {
    '--attack-to-x': across(landing - room.left),
    '--attack-to-y': down(receiver.bottom - room.top),
    '--attack-back-x': across(sender.left + sender.width / 2 - landing),
    '--attack-back-y': down(sender.top + 0.7 * sender.height - receiver.bottom),
    '--attack-rows': rows,
  } as CSSProperties;
}

/** Shows each attack on its way from a board to a meter. The meters and the speech tell of it too. */
export function AttackLayer({ seats }: { readonly seats: number }): ReactNode {
  const runtime = useRuntime();
  const { locale } = useLabels(commonStrings);
  const layer = useRef<HTMLDivElement>(null);
  const lastId = useRef(0);
  const [shown, setShown] = useState<readonly ShownAttack[]>([]);

  useEffect(() => {
    let track = createAttackTracker(seats);

    function show(attack: Attack): void {
      const style = layer.current && measure(layer.current, attack);
      if (!style) return;
      const id = ++lastId.current;
      setShown((before) => [...before, { ...attack, id, style }].slice(-MOST_SHOWN));
    }

    const follow = (index: number): (() => void) => {
      const seat = runtime.seatAt(index);
      return seat.events.subscribe((event) => {
        if (event.type === 'replace') track = createAttackTracker(seats);
        if (event.type === 'attack' || event.type === 'garbageIncoming')
          track(event, index, seat.source.getTime()).forEach(show);
      });
    };
    return combine(...Array.from({ length: seats }, (_, index) => follow(index)), () =>
      setShown([]),
    );
  }, [runtime, seats]);

  return (
    <div ref={layer} className="minofall-attack-layer" aria-hidden="true">
      <div className="minofall-attacks">
        {shown.map(({ id, from, to, rows, style }) => (
          <div
            key={id}
            className={from === to ? 'minofall-parry' : 'minofall-attack'}
            data-from={from}
            data-to={to}
            data-rows={(from === to ? -rows : rows).toLocaleString(locale)}
            style={style}
            onAnimationEnd={() => setShown((all) => all.filter((each) => each.id !== id))}
          />
        ))}
      </div>
    </div>
  );
}
