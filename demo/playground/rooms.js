// The room that a reviewed set-up takes, and the rules that keep it until its scripts have come.
import { rooms } from './catalog.js';
import { UNDEFINED, UNSHOWN, pageRules } from './dist/room-rules.js';
import { soundLevels } from './review.js';

/** A row of the level map holds from six levels on a phone to ten. */
const MAP_ROW = { levels: 8, height: 70 };

/** What stands above and beside a well, as a share of its longer side. */
const HEADROOM = 0.1;
const TRAYS = { classic: 0.22, modern: 0.38, versus: 0.38 };

/** A board's height over its width, for the games whose options change it. */
const SHAPES = {
  'bounce-box': ({ boxWidth, boxHeight }) => boxHeight / boxWidth,
  'stone-match': ({ columns, rows }) => rows / columns,
  'tetris-well'({ columns, rows, rules }) {
    const side = Math.max(columns, rows);
    return (rows + HEADROOM * side) / (columns + TRAYS[rules] * side);
  },
};

function reshaped(room, taller) {
  const ratio = Math.max(0.01, room.ratio + taller);
  return { ...room, ratio, tallest: Math.round(room.tallest + (ratio - room.ratio) * room.width) };
}

function withControls(room, controls) {
  const { extra, tallest, touch = 0 } = room;
  if (controls === 'none') return { ...room, extra: 0, tallest: tallest - extra, touch: 0 };
  if (controls === 'touch') return { ...room, extra: extra + touch, tallest: tallest + touch, touch: 0 };
  return room;
}

/** The room that the loader keeps for a rule set, and the selector that it goes by. */
export function usualRoom(tag, rules) {
  const attributes = `[rules=${rules}]` in rooms[tag] ? `[rules=${rules}]` : '';
  return { selector: tag + attributes, room: rooms[tag][attributes] };
}

/** A first visit shows the first level. */
function gameRules(reviewed) {
  const { game, accepted } = reviewed;
  const [level] = soundLevels(reviewed);
  const { options, defaults } = level ?? reviewed;
  const shapeOf = SHAPES[game.tag] ?? (() => 0);
  const controls = level?.attributes.get('controls') ?? accepted.get('controls');
  const room = withControls(
    reshaped(usualRoom(game.tag, options.rules).room, shapeOf(options) - shapeOf(defaults)),
    controls,
  );
  const usual = usualRoom(game.tag, accepted.get('rules'));
  // From the game's definition to its first render, the loader would otherwise put its own room in place of this one.
  const isUsual = String(pageRules('', room)) === String(pageRules('', usual.room));
  return pageRules(usual.selector, room, isUsual ? UNDEFINED : UNSHOWN);
}

/** What levels or a campaign add to the game's height. */
export function wrapperHeight(reviewed) {
  const levels = soundLevels(reviewed).length;
  const map = levels && rooms['arcade-levels'][''].extra + MAP_ROW.height * (Math.ceil(levels / MAP_ROW.levels) - 1);
  return map + (reviewed.isOn('campaign') ? rooms['arcade-campaign'][''].extra : 0);
}

function widgetRooms(reviewed) {
  const extra = wrapperHeight(reviewed);
  return [
    extra > 0 && [reviewed.isOn('campaign') ? 'arcade-campaign' : 'arcade-levels', { extra }],
    reviewed.isOn('scores') && ['arcade-scores', rooms['arcade-scores']['']],
  ].filter(Boolean);
}

/** The lines of CSS for the game and the widgets that stand beside it. */
export const roomRulesOf = (reviewed) => [
  ...gameRules(reviewed),
  ...widgetRooms(reviewed).flatMap(([tag, room]) => pageRules(tag, room)),
];
