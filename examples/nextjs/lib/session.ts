// A player is a browser with a random cookie. With a sign-in, give the account's id instead.
import { cookies, headers } from 'next/headers';

const COOKIE = 'player';
const YEAR_SECONDS = 365 * 86_400;

/** It is empty for a visitor who has not begun a game. */
export async function currentPlayer(): Promise<string> {
  return (await cookies()).get(COOKIE)?.value ?? '';
}

export async function startSession(): Promise<string> {
  const player = (await currentPlayer()) || crypto.randomUUID();
  (await cookies()).set(COOKIE, player, {
    httpOnly: true,
    sameSite: 'lax',
    secure: (await headers()).get('x-forwarded-proto') === 'https',
    maxAge: YEAR_SECONDS,
  });
  return player;
}
