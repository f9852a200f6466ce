/** The tags of the games that the loader will define once they near the screen. Every script on the page shares it. */
export const upcomingGames: Set<string> = ((globalThis as Record<symbol, Set<string> | undefined>)[
  Symbol.for('arcade-elements upcoming-games')
] ??= new Set());
