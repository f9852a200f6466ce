import type { Database } from '../schema.js';
import { NUMBER, index, table } from './builders.js';

/** Adds rooms, their logs, and the processes that serve them. */
export async function addRooms(db: Database): Promise<void> {
  const steps = [
    table(db, 'rooms', ['id'], {
      id: 'text',
      table_name: 'text',
      network: 'text',
      opened_at: NUMBER,
      is_open: 'integer',
    }),
    index(db, 'rooms', ['is_open', 'network']),
    table(db, 'room_entries', ['room', 'seq'], {
      room: 'text',
      seq: 'integer',
      is_whole: 'integer',
      at: NUMBER,
      body: 'text',
    }),
    table(db, 'room_hosts', ['id'], { id: 'text', alive_at: NUMBER }),
  ];
  for (const step of steps) await step.execute();
}
