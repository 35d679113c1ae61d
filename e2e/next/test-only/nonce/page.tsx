import Link from 'next/link';
import type { ReactNode } from 'react';

export default function Page(): ReactNode {
  return <Link href="/test-only/nonce/game">To the game</Link>;
}
