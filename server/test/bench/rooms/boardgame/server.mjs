// boardgame.io at its fastest: WebSockets only, its store in memory, no undo, and no count of repeated positions.
import { INVALID_MOVE } from 'boardgame.io/dist/cjs/core.js';
import { Server, SocketIO } from 'boardgame.io/dist/cjs/server.js';
import { QUIET_LIMIT, canMove, landings, play, routes } from '../../../../dist/src/logic/wuzifei-board/board.js';
import { OPENING, readMove, readPosition } from '../../../../dist/src/logic/wuzifei-board/notation.js';

function move({ G: { own, foe, turn, quiet } }, action) {
  const position = { own, foe, turn };
  const wanted = readMove(action);
  if (!wanted) return INVALID_MOVE;
  const { from, to, taken } = wanted;
  const canSlide = (own >> from) & 1 && (landings(from, own | foe) >> to) & 1;
  if (!canSlide || !routes(position, from, to).some((route) => route.taken === taken)) return INVALID_MOVE;
  return { ...play(position, wanted), quiet: taken ? 0 : quiet + 1 };
}

const wuzifei = {
  name: 'wuzifei',
  setup: () => ({ ...readPosition(OPENING), quiet: 0 }),
  moves: { move },
  turn: { maxMoves: 1 },
  endIf: ({ G, ctx }) => (canMove(G) ? G.quiet === QUIET_LIMIT && { draw: true } : { winner: ctx.currentPlayer }),
  disableUndo: true,
};

const transport = new SocketIO({ socketOpts: { transports: ['websocket'] } });
const server = Server({ games: [wuzifei], origins: false, transport });
// It hands `port` to Node's `listen` as it is, and has no other way to name a host.
const { appServer } = await server.run({ port: { port: 0, host: '127.0.0.1' } });
console.log(`http://127.0.0.1:${appServer.address().port}`);
