// Shows the pasted file that the address names, as in `?playground`.
import type { ComponentType } from 'react';
import { createRoot } from 'react-dom/client';

const files = import.meta.glob<Record<string, ComponentType>>('./pasted/*.tsx', { eager: true });
const [Pasted] = Object.values(files[`./pasted/${location.search.slice(1)}.tsx`]);

createRoot(document.getElementById('app') as HTMLElement).render(<Pasted />);
