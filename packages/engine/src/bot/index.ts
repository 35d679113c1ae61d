export { type AsyncBot, type Bot, createBot, createSlicedBot, type RemoteBot } from './bot';
export type { BotOptions } from './options';
export type { PilotOptions } from './pilot/options';
export { createPilot, type Pilot } from './pilot/pilot';
export type { Intent, Plan } from './plan';
export { createTbpBot, type TbpBotOptions } from './tbp/tbp-bot';
export { createWorkerBot, type WorkerBotOptions } from './worker/worker-bot';
