export { type Bot, type BotOptions, createBot, type Plan } from './bot';
export { createPilot, type Pilot, type PilotOptions } from './pilot';
