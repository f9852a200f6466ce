export { Days } from '../../session/days.js';
export { FinishedGames } from '../../session/finished-games.js';
export { today } from '../templates/today.js';
