// The kit checks an author's game as it is defined and played. The package's own are type-checked and tested, so their
// scripts are built without those checks. Their modules on npm, which the tests play, keep them.
const OWN = /dist.(elements|logic).(?!core)/;

/** Where each function that `kit/checks` wraps comes from. */
const WRAPPED = {
  button: 'templates/button',
  defineGame: 'define-game',
  gridInput: 'grid-input',
  gridLabels: 'grid-input',
  keyInput: 'key-input',
  seatPlay: 'seats/seat-play',
};

/** What `defineRules` would have to add. Rules that are built without it can have none of these. */
const ADDED_BY_DEFINE_RULES = /^ {4}(actions|inputs):/m;

export const unchecked = {
  name: 'unchecked',
  transform(code, id) {
    if (!OWN.test(id)) return null;
    if (code.includes('defineRules(') && ADDED_BY_DEFINE_RULES.test(code))
      this.error('These rules declare actions or inputs, so they cannot be built without defineRules');
    const direct = (names) =>
      names.split(', ').map((name) => `import { ${name} } from '../../kit/${WRAPPED[name]}.js';`);
    return code
      .replace(/import \{ (.*) \} from '[./]*kit\/checks\/index.js';/, (_, names) => direct(names).join(''))
      .replace(/import \{ defineRules \} from .*/, '')
      .replace('= defineRules(', '= (');
  },
};
