import assert from 'node:assert/strict';

/**
 * Two players, White's socket first, who play `game`. `write` makes a move's message, and `read` gives the moves in one
 * from the server. A refusal, a wrong move or a lost connection rejects whatever is asked of them from then on.
 */
export function pairOf(sockets, { write, read }, game) {
  const heard = [0, 0];
  let played = 0;
  let failure;
  let wake = () => {};

  function fail(error) {
    failure ??= error;
    wake();
  }

  async function reach(side) {
    while (!failure && heard[side] < played) await new Promise((resolve) => (wake = resolve));
    if (failure) throw failure;
  }

  sockets.forEach((socket, side) => {
    socket.on('error', fail).on('close', (code) => fail(new Error(`A connection was closed with ${code}`)));
    socket.on('message', (data) => {
      try {
        for (const action of read(String(data), socket)) assert.equal(action, game[heard[side]++]);
        wake();
      } catch (error) {
        fail(error);
      }
    });
  });

  return {
    /** Resolves to the milliseconds until the opponent has heard it. */
    async move() {
      const [ply, start] = [played++, performance.now()];
      sockets[ply % 2].send(write(ply, game[ply]));
      await reach(played % 2);
      return performance.now() - start;
    },
    async check() {
      for (const side of [0, 1]) await reach(side);
      assert.deepEqual(heard, [played, played]);
    },
  };
}
