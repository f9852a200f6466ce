const board = document.querySelector('wuzifei-board');
const [side, otherSide] = new URLSearchParams(location.search).get('side') === 'black' ? ['black', 'white'] : ['white', 'black'];
board[side] = 'human';
board[otherSide] = 'remote';

// To play over a network, make these three lines send and receive JSON on your socket.
const channel = new BroadcastChannel('wuzifei');
const send = (message) => channel.postMessage(message);
channel.onmessage = ({ data }) => receive(data);

function receive({ type, action, record }) {
  // The element refuses a move that is illegal, out of turn or not the remote side's.
  if (type === 'action') board.act(action);
  if (type === 'rematch') board.reset();
  // A tab that opens late, or reloads, catches up from the other's record.
  if (type === 'hello') send({ type: 'record', record: board.record });
  if (type === 'record' && record.actions.length > board.record.actions.length) board.load(record);
}

board.addEventListener('game-action', ({ detail: { action, source } }) => {
  if (source === 'player') send({ type: 'action', action });
});

document.querySelector('#rematch').addEventListener('click', () => {
  board.reset();
  send({ type: 'rematch' });
});

document.querySelector('#side').textContent = side === 'white' ? 'White' : 'Black';
document.querySelector('#opponent').search = `?side=${otherSide}`;
send({ type: 'hello' });
