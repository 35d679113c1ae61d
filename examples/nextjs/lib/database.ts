import { openStore } from './sqlite-store';

export const store = await openStore(process.env.DATABASE_URL ?? 'file:contest.db');
