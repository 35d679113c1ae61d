export { type AsyncBot, type Bot, createBot, type RemoteBot } from './bot';
export type { BotOptions } from './options';
export type { PilotOptions } from './pilot/options';
export { createPilot, type Pilot } from './pilot/pilot';
export type { Intent, Plan } from './plan';
export type { ProcessLike } from './tbp/channel';
export { createTbpBot, type TbpOptions } from './tbp/tbp-bot';
export type { WorkerLike } from './worker/messages';
export { createWorkerBot } from './worker/worker-bot';
