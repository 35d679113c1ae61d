import { Client } from 'colyseus.js';

/** Colyseus's own room for a reservation, which sends whatever it is given. */
export async function openRawRoom(url, reservation) {
  const room = await new Client(url).consumeSeatReservation(reservation);
  const heard = {};
  room.onMessage('*', (type, message) => Object.assign(heard, { [type]: message }));
  const closed = new Promise((resolve) => room.onLeave(resolve));
  const send = (type, body) => room.sendBytes(type, Buffer.from(JSON.stringify(body)));
  return { room, send, heard, closed };
}
