import { startServer } from '@minofall/server';

export const server = await startServer({ port: 2567, origins: ['https://example.com'] });
