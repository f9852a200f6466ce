export { Dealing } from '../../session/dealing.js';
export { FinishedGames } from '../../session/finished-games.js';
