import { type ReactNode, useEffect, useState } from 'react';
import { useConfig, useScene, useScope } from '../../parts/scope';
import { effectsOf } from '../../runtime/config';
import { isToppedOut } from '../../runtime/danger';
import { combine } from '../../runtime/dom';
import { type Cues, createCueReader } from './cues';
import { Cleared, Danger, Landing, Rim, Spin, Trail, Turn } from './marks';
import { LevelUp, Praise } from './words';

type Detail = 'clears' | 'highlights' | 'all';

/**
 * How much of the play a board shows. Something would move in most frames of a bot's game, so a
 * rival's board keeps to its clears, spins and warnings, and a game for show to its clears.
 */
function useDetail(): Detail | 'none' {
  const { running, seatIndex = 0 } = useScope();
  const runtime = running?.runtime;
  const isOn = useConfig((config) => !!effectsOf(config));
  const isUnattended = useConfig(({ isUnattended }) => isUnattended);
  const isRival = useScene(() => seatIndex > 0 && !runtime?.gameAt(seatIndex));
  if (!isOn) return 'none';
  if (isUnattended) return 'clears';
  return isRival ? 'highlights' : 'all';
}

/** The cues that each amount of detail shows. */
const SHOWN: Record<Detail, readonly (keyof Cues)[]> = {
  clears: ['clear'],
  highlights: ['clear', 'spin'],
  all: ['clear', 'praise', 'spin', 'landing', 'turn', 'level', 'jolt'],
};

/** Draws words and light under the stack, where they hide no cell, and thin marks over it. */
export function BoardEffects({ children }: { readonly children: ReactNode }): ReactNode {
  const { seat } = useScope();
  const detail = useDetail();
  const [cues, setCues] = useState<Cues>({});

  useEffect(() => {
    if (detail === 'none') return undefined;
    const read = createCueReader();
    const stop = seat.events.subscribe((event) => {
      const changes = Object.entries(read(event, seat.state.get()) ?? {});
      const shown = changes.filter(([name]) => SHOWN[detail].includes(name as keyof Cues));
      if (shown.length) setCues((before) => ({ ...before, ...Object.fromEntries(shown) }));
    });
    return combine(stop, () => setCues({}));
  }, [seat, detail]);

  const { landing, clear, praise, spin, turn, level, jolt } = cues;
  const hasWarnings = detail === 'all' || detail === 'highlights';
  const hasToppedOut = useScene(({ outcome }) => hasWarnings && isToppedOut(outcome));
  const cause = hasToppedOut ? 'topOut' : jolt?.cause;
  // Without the outer group, each new effect would make the browser test the layout's `:has()` rules.
  return (
    <g>
      {hasWarnings && <Danger />}
      {level && <LevelUp key={`level ${level.id}`} {...level} />}
      {landing && <Trail key={`trail ${landing.id}`} {...landing} />}
      {praise && <Praise key={`praise ${praise.id}`} {...praise} />}
      <g className="minofall-jolt" data-cause={cause} data-beat={jolt?.beat}>
        {children}
      </g>
      {landing && <Landing key={`landing ${landing.id}`} {...landing} />}
      {clear && <Cleared key={`clear ${clear.id}`} {...clear} hasSparks={detail === 'all'} />}
      {spin && <Spin key={`spin ${spin.id}`} {...spin} />}
      {turn && <Turn key={`turn ${turn.id}`} {...turn} />}
      {hasToppedOut && <Rim className="minofall-top-out" />}
    </g>
  );
}
