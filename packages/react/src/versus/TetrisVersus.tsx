import { forwardRef, useEffect, useImperativeHandle, useInsertionEffect, useState } from 'react';
import { BossScreen } from '../boss/boss';
import { NoticeList } from '../notices/NoticeList';
import { joinClasses } from '../parts/part';
import { ScreensContext, useStore } from '../parts/scope';
import { RootElement } from '../root/RootElement';
import type { TetrisHandle } from '../runtime/controls';
import { LiveRegion } from '../speech/LiveRegion';
import { KeySetsContext, TableContext } from './context';
import { bindKeySets, canRebind } from './key-sets';
import type { TetrisVersusProps } from './options';
import { PlayerTabs } from './PlayerKeys';
import { checkVersusProps, termsOf } from './props';
import { seatPropsOf } from './seat-props';
import { createTable } from './table';
import { VersusLayout } from './VersusLayout';

const VersusRoot = /* @__PURE__ */ forwardRef<TetrisHandle, TetrisVersusProps>(
  function VersusRoot(props, ref) {
    const [table] = useState(() => createTable(props));
    const { kind, lead, series } = table;
    const profile = useStore(lead.seat.preferences.profile, (state) => state.profile);
    const { startRound, recorded } = useStore(table.opponent, (state) => state);
    const keySets = bindKeySets(props, profile);
    const seatProps = {
      ...seatPropsOf(props, keySets, recorded),
      className: joinClasses('minofall-frame', props.className),
      'data-opponent': kind,
    };

    useImperativeHandle(ref, () => lead.handle, [lead]);
    useInsertionEffect(() => table.receiveProps(props));
    useEffect(() => series.suggest(termsOf(props)));
    useEffect(() => startRound && table.openPlay(), [table, startRound]);

    return (
      <RootElement scope={lead} connect={table.connect} props={seatProps} elementRef={null}>
        <TableContext.Provider value={table}>
          <KeySetsContext.Provider value={keySets}>
            <ScreensContext.Provider value={props.screens}>
              <PlayerTabs isOffered={!!keySets && canRebind(props)}>
                <VersusLayout />
              </PlayerTabs>
              {props.children}
            </ScreensContext.Provider>
          </KeySetsContext.Provider>
        </TableContext.Provider>
        <NoticeList notices={table.notices} />
        <BossScreen />
        <LiveRegion reword={table.reword} />
      </RootElement>
    );
  },
);

/** A whole game for two: against the bot, a friend or a recording. It fills its container. */
export const TetrisVersus = /* @__PURE__ */ forwardRef<TetrisHandle, TetrisVersusProps>(
  function TetrisVersus(props, ref) {
    checkVersusProps(props);
    // Another opponent is another game, which begins on its start screen.
    return <VersusRoot key={JSON.stringify(props.opponent ?? 'bot')} {...props} ref={ref} />;
  },
);
