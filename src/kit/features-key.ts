/** Under this key a game gives its features to a room, which may come from another script. */
export const FEATURES = Symbol.for('arcade-elements.features');
