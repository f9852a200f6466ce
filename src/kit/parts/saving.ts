export { FinishedGames } from '../../session/finished-games.js';
export { Saving } from '../../session/saving.js';
