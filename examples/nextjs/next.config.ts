import type { NextConfig } from 'next';

// Next.js would otherwise write notes into this folder, and ask the network about upgrades.
const config: NextConfig = { agentRules: false, experimental: { agentUpgrade: false } };

export default config;
