const en = {
  'your-turn': 'Your turn, {side}.',
  thinking: '{side} is thinking…',
  waiting: 'Waiting for {side}…',
  resign: 'Resign',
  'ask-resign': 'This will count as a loss for {side}.',
  players: 'Players',
  'two-players': 'Two players',
  wins: '{side} wins',
  resigned: '{side} resigned.',
  'play-side': 'Play {side}',
  'no-computer': 'No computer',
  'refused-not-your-turn': 'It’s not your turn.',
};

export type SeatText = keyof typeof en;

/** The part of the common messages that only games with sides need. */
export const seatMessages = { en };
