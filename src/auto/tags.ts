/** The build fills these in. Parted by commas, they repeat the loader's selectors, and so gzip to almost nothing. */
declare const GAME_TAGS: string;
declare const WIDGET_TAGS: string;

export const GAMES = GAME_TAGS.split(',');
export const WIDGETS = WIDGET_TAGS.split(',');
