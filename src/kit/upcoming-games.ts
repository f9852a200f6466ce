import { pageWide } from './page-wide.js';

/** The tags of the games that the loader will define once they near the screen. */
export const upcomingGames = pageWide('upcoming-games', new Set<string>());
