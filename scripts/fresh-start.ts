// Runs before each file of unit tests. Files share a process, so that React and jsdom are loaded
// and compiled once. This takes away what the last file left in it.
import { vi, type WorkerGlobalState } from 'vitest';

/** The engine's modules keep nothing from one game to the next, so they can stay compiled. */
const KEPT = /\/packages\/engine\/src\/(?!.*(testing\/|\.test\.))/;

/** Like `vi.resetModules`, which can spare nothing that it finds in Vitest's list of modules. */
function resetOtherModules(): void {
  const { evaluatedModules }: WorkerGlobalState = Reflect.get(globalThis, '__vitest_worker__');
  const modules = evaluatedModules.idToModuleMap;
  const kept = [...modules].filter(([id]) => KEPT.test(id));
  for (const [id] of kept) modules.delete(id);
  vi.resetModules();
  for (const [id, module] of kept) modules.set(id, module);
}

resetOtherModules();
vi.unstubAllGlobals();
vi.useRealTimers();

// Otherwise each test that waits would hang until its time is up.
if ('clock' in setTimeout) throw new Error('An earlier file has left a fake setTimeout behind.');

if (typeof document !== 'undefined') {
  document.head.replaceChildren();
  document.body.replaceChildren();
  localStorage.clear();
  sessionStorage.clear();
}
