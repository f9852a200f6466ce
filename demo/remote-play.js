const needsBoth = (action) => action === 'undo' || action === 'draw';

/**
 * Joins a <wuzifei-board> to a game over any channel that carries JSON to all other ends, however late and in
 * whatever order. Returns `receive`, to call with each message, and `offerRematch`.
 *
 * Each move carries its number. One that does not fit is answered with this end's whole game, and of two games every
 * end keeps the same one, so the boards always come together again. The ends trust each other: where that is not
 * enough, let a server keep the game.
 *
 * `claim` is `{ side, since, id }`, and should outlast a reload. The earliest claim to a side plays it, and later ones
 * watch. `onNews` is told `watching`, `rematch-asked`, `rematch-offered` or `new-game`.
 */
window.playRemotely = (board, claim, send, onNews) => {
  const otherSide = claim.side === 'white' ? 'black' : 'white';
  board[claim.side] = 'human';
  board[otherSide] = 'remote';
  const blank = { ...board.record, actions: [] };

  // Kept here, since `board.record` holds only a part of the game while a replay is being watched.
  let game = { round: 0, actions: [] };
  let isWatching = false;
  let isNewcomer = true;
  let wantsRematch = false;

  const post = (message) => send({ claim, ...message });
  const postGame = () => post({ type: 'game', game, wantsRematch });

  /** Orders games: a later round, then one that was resigned, then the longer. */
  const rank = ({ round, actions }) => [round, Number(/^resign/.test(actions.at(-1))), actions.length, actions.join()];
  const precedes = (first, second) => {
    const index = first.findIndex((value, at) => value !== second[at]);
    return first[index] < second[index];
  };

  /** The element checks every move, and throws before anything has changed. A move is never taken back unasked. */
  function show(next) {
    if (next.actions.some(needsBoth)) throw new Error('One player cannot take a move back or agree a draw');
    board.load({ ...blank, actions: next.actions.map((action) => [0, action]) });
    if (next.round !== game.round) {
      wantsRematch = false;
      if (!isWatching) onNews('new-game');
    }
    game = next;
  }

  function receiveMove({ round, number, action }) {
    if (round !== game.round || number !== game.actions.length || needsBoth(action)) return postGame();
    try {
      board.act(action);
      game.actions.push(action);
    } catch {
      postGame();
    }
  }

  function receiveGame(message) {
    const theirs = message.game;
    const mayBeginAnother = isNewcomer || isWatching || wantsRematch;
    const isBehind = precedes(rank(theirs), rank(game));
    const isFromOpponent = message.claim.side === otherSide;
    if (isBehind || (isNewcomer && isFromOpponent)) postGame();
    if (isFromOpponent) isNewcomer = false;
    if (isBehind) return;
    if (theirs.round > game.round && !mayBeginAnother) return;
    if (precedes(rank(game), rank(theirs))) show(theirs);
    if (!message.wantsRematch || !isFromOpponent || isWatching) return;
    if (!wantsRematch) return onNews('rematch-offered');
    show({ round: game.round + 1, actions: [] });
    postGame();
  }

  board.addEventListener('game-action', ({ detail: { action, source } }) => {
    if (source !== 'player') return;
    // The event waits for the picture, so the record may hold later moves by now.
    const actions = board.record.actions.map(([, text]) => text);
    game = { ...game, actions };
    post({ type: 'move', round: game.round, number: actions.lastIndexOf(action), action });
  });

  post({ type: 'hello' });

  return {
    receive(message) {
      const { side, since, id } = message.claim;
      if (side === claim.side && !isWatching && precedes([since, id], [claim.since, claim.id])) {
        isWatching = true;
        board[claim.side] = 'remote';
        show(game);
        onNews('watching');
      }
      if (message.type === 'hello') postGame();
      else if (message.type === 'move') receiveMove(message);
      else receiveGame(message);
    },
    /** Another game begins once both players have asked for it. */
    offerRematch() {
      if (isWatching) return;
      wantsRematch = true;
      onNews('rematch-asked');
      postGame();
    },
  };
};
