export type { ServerGame } from './games';
export type { AdmitRequest, Identity, ServerResult } from './hooks';
export type { Limits } from './limits';
export type { ServerOptions } from './options';
export { type Server, startServer } from './server';
