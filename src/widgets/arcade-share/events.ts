export interface Details {
  /** The visitor shared or copied a link. */
  'game-share': { game: string; text: string; url: string };
}

export type Events = { [Type in keyof Details]: CustomEvent<Details[Type]> };
