// Shows a game for each set of props in the address, so that a reload shows the same.
import { zenRules } from '@minofall/engine/variants';
import { TetrisOnline } from '@minofall/online';
import { Profiler, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { LANGUAGES } from '../../component/host/languages.ts';
import { sweep } from '../../component/host/sweep.ts';

const container = document.querySelector('#games');
const root = createRoot(container);
const games = JSON.parse(new URLSearchParams(location.search).get('games'));
const host = {
  ...{ handles: [], results: [], errors: [], renders: 0, show },
  sweep: (...given) => sweep(container, (language) => show([{ ...games[0], language }]), ...given),
};

function Game({ index, languageName, hasZen, hasActions, ...props }) {
  return (
    <Profiler id="game" onRender={() => host.renders++}>
      <TetrisOnline
        ref={(handle) => {
          host.handles[index] = handle;
        }}
        language={LANGUAGES[languageName]}
        rules={hasZen ? zenRules() : undefined}
        resultActions={hasActions && <a href="#share">Share</a>}
        onRoundOver={async (result) =>
          host.results.push({ ...result, replay: await result.getReplay() })
        }
        onStart={(game) => Object.assign(host, { game })}
        onError={({ code }) => host.errors.push(code)}
        {...props}
      />
    </Profiler>
  );
}

function show(games) {
  root.render(
    <StrictMode>
      {games.map((props, index) => (
        <Game key={index} index={index} {...props} />
      ))}
    </StrictMode>,
  );
}

Object.assign(window, { host });
show(games);
