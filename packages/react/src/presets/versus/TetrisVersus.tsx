import { forwardRef, useEffect, useImperativeHandle, useInsertionEffect, useState } from 'react';
import { BossScreen } from '../../features/boss/boss';
import { LiveRegion } from '../../features/speech/LiveRegion';
import { NoticeList } from '../../parts/notices/NoticeList';
import { joinClasses } from '../../parts/part';
import { RootElement } from '../../parts/root/RootElement';
import { ScreensContext, useStore } from '../../parts/scope';
import type { TetrisHandle } from '../../runtime/controls';
import { KeySetsContext, ModelContext } from './context';
import { bindKeySets, canRebind } from './key-sets';
import { createModel } from './model';
import type { TetrisVersusProps } from './options';
import { PlayerTabs } from './PlayerKeys';
import { checkVersusProps, seriesOptionsOf } from './props';
import { seatPropsOf } from './seat-props';
import { VersusLayout } from './VersusLayout';

const VersusRoot = /* @__PURE__ */ forwardRef<TetrisHandle, TetrisVersusProps>(
  function VersusRoot(props, ref) {
    const [model] = useState(() => createModel(props));
    const { kind, lead, series } = model;
    const profile = useStore(lead.seat.preferences.profile, (state) => state.profile);
    const { startRound, recorded } = useStore(model.opponent, (state) => state);
    const keySets = bindKeySets(props, profile);
    const seatProps = {
      ...seatPropsOf(props, keySets, recorded),
      className: joinClasses('minofall-frame', props.className),
      'data-opponent': kind,
    };

    useImperativeHandle(ref, () => lead.handle, [lead]);
    useInsertionEffect(() => model.receiveProps(props));
    useEffect(() => series.setHostOptions(seriesOptionsOf(props)));
    useEffect(() => startRound && model.markReady(), [model, startRound]);

    return (
      <RootElement scope={lead} connect={model.connect} props={seatProps} elementRef={null}>
        <ModelContext.Provider value={model}>
          <KeySetsContext.Provider value={keySets}>
            <ScreensContext.Provider value={props.screens}>
              <PlayerTabs isOffered={!!keySets && canRebind(props)}>
                <VersusLayout />
              </PlayerTabs>
              {props.children}
            </ScreensContext.Provider>
          </KeySetsContext.Provider>
        </ModelContext.Provider>
        <NoticeList notices={model.notices} />
        <BossScreen />
        <LiveRegion reword={model.reword} />
      </RootElement>
    );
  },
);

/** A whole game for two: against the bot, a friend or a recording. It fills its container. */
export const TetrisVersus = /* @__PURE__ */ forwardRef<TetrisHandle, TetrisVersusProps>(
  function TetrisVersus(props, ref) {
    checkVersusProps(props);
    // A new opponent remounts the game, which goes back to the start screen.
    return <VersusRoot key={JSON.stringify(props.opponent ?? 'bot')} {...props} ref={ref} />;
  },
);
