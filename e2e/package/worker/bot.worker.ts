import '@minofall/engine/bot-worker';
