import {
  PIECES,
  POINTS,
  countPoints,
  maskOf,
  otherSide,
  piecesOf,
  pointsOf,
  type Move,
  type Position,
} from './board.js';

export const OPENING = 'bbbbb/5/5/5/wwwww w';

export const POINT_NAMES = POINTS.map((point) => 'abcde'[point % 5] + (Math.floor(point / 5) + 1));

export const pointNames = (mask: number): string[] =>
  pointsOf(mask)
    .map((point) => POINT_NAMES[point])
    .sort();

export function writeMove({ from, to, taken }: Move): string {
  const slide = `${POINT_NAMES[from]}-${POINT_NAMES[to]}`;
  return taken ? [slide, ...pointNames(taken)].join('x') : slide;
}

/** Reads tidied text. The dash is optional, and captured points may come in any order. */
export function readMove(text: string): Move | undefined {
  if (!/^[a-e][1-5][ ,>→-]*[a-e][1-5]([ ,x×]+[a-e][1-5]){0,2}$/.test(text)) return undefined;
  const [from, to, ...taken] = (text.match(/[a-e]\d/g) as string[]).map((name) => POINT_NAMES.indexOf(name));
  return { from, to, taken: maskOf(taken) };
}

export function writePosition(position: Position): string {
  const white = piecesOf(position, 'white');
  const black = piecesOf(position, 'black');
  const cells = POINTS.map((point) => ((white >> point) & 1 ? 'w' : (black >> point) & 1 ? 'b' : '.')).join('');
  const ranks = [20, 15, 10, 5, 0].map((start) => cells.slice(start, start + 5));
  return `${ranks.join('/').replace(/\.+/g, (gap) => `${gap.length}`)} ${position.turn[0]}`;
}

/** A game as people write it down: numbered moves, after its first position if that is not the opening. */
export function writeGame(start: string, moves: readonly Move[]): string {
  const offset = Number(start.endsWith('b'));
  const numbered = moves.map((move, index) => moveNumber(index + offset, index === 0) + writeMove(move));
  return [...(start === OPENING ? [] : [`[${start}]`]), ...numbered].join(' ');
}

/** What stands before a ply that is counted from White's first. Black's has a number only if `isAlone`. */
export const moveNumber = (ply: number, isAlone: boolean): string =>
  ply % 2 ? (isAlone ? `${(ply + 1) / 2}… ` : '') : `${ply / 2 + 1}. `;

/** Reads tidied text. Slashes, commas or spaces part the ranks, and a dot is one empty point. */
export function readPosition(text: string): Position | undefined {
  const parts = text.split(/[ /,]+/).filter(Boolean);
  const ranks = parts.slice(0, 5).map((rank) => rank.replace(/[1-5]/g, (gap) => '.'.repeat(+gap)));
  if (parts.length !== 6 || !/^(w|white|b|black)$/.test(parts[5]) || !ranks.every((rank) => /^[wb.]{5}$/.test(rank)))
    return undefined;
  const cells = ranks.reverse().join('');
  const turn = parts[5][0] === 'w' ? 'white' : 'black';
  const [own, foe] = [turn, otherSide(turn)].map((side) => maskOf(POINTS.filter((point) => cells[point] === side[0])));
  return countPoints(own | foe) === PIECES ? { own, foe, turn } : undefined;
}
