/* global playRemotely */
const side = new URLSearchParams(location.search).get('side') === 'black' ? 'black' : 'white';

// A tab keeps its claim through a reload, and a new tab makes a later one.
sessionStorage[side] ??= JSON.stringify({ side, since: Date.now(), id: Math.random() });

const NEWS = {
  watching: 'Another tab has this side, so this one watches.',
  'rematch-asked': 'Waiting for the other side to agree.',
  'rematch-offered': 'The other side would like a new game.',
  'new-game': '',
};
function showNews(news) {
  document.querySelector('output').textContent = NEWS[news];
  if (news !== 'watching') return;
  document.querySelector('#role').textContent = 'watches';
  document.querySelector('#rematch').disabled = true;
}

// To play over a network, make these three lines send and receive JSON on your socket.
const channel = new BroadcastChannel('wuzifei');
const send = (message) => channel.postMessage(message);
channel.onmessage = ({ data }) => remote.receive(data);

const remote = playRemotely(document.querySelector('wuzifei-board'), JSON.parse(sessionStorage[side]), send, showNews);

document.querySelector('#rematch').addEventListener('click', remote.offerRematch);
document.querySelector('#side').textContent = side === 'white' ? 'White' : 'Black';
document.querySelector('#opponent').search = `?side=${side === 'white' ? 'black' : 'white'}`;
