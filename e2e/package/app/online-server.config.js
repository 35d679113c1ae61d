export default { limits: { quickStartMs: 0, countdownMs: 0, shutdownMs: 0 } };
