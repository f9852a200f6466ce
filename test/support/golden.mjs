const score = (value) => ({ name: 'score', lowerIsBetter: false, value });

/** The records in test/golden, each with the fields that a result has gained since its file was made. */
export const GOLDEN = {
  'dice-craps-classic': { measure: score(70) },
  'dice-craps-casino': { measure: score(971) },
  'dice-craps-lesson': {},
  'bounce-box-juggle': { measure: score(60) },
  'tetris-well-classic': { measure: score(100) },
  'tetris-well-modern': { measure: score(8487) },
  'tetris-well-versus': {},
  'tetris-well-dig': {},
  'tetris-well-lesson': {},
  'stone-match-quest': {},
  'stone-match-classic': { measure: score(3080) },
  'stone-match-modern': { measure: score(5930) },
  'wuzifei-board-classic': { measure: null },
  'wuzifei-board-room': {},
};

/** A golden file's record, and its whole result. */
export function readGolden(name, text) {
  const { record, result } = JSON.parse(text);
  return { record, result: { ...GOLDEN[name], ...result } };
}
