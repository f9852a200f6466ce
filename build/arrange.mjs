// Gzip finds repeats only within 32 kB, and nearer ones cost less. This moves each declaration of a minified script
// to where its like are. Only those move that do nothing as they are declared, so the script does what it did.
import { gzipSync } from 'node:zlib';
import { parseAst } from 'rollup/parseAst';

export const WINDOW = 32_768;
// The rest are set to what gzips best within a second or so for each game.
/** The length of text that counts as a repeat. */
const PHRASE = 5;
/** A phrase that is in this many pieces is always near. */
const EVERYWHERE = 16;
const LIKES = 16;
const STEP = 64;
const EDGE = 1024;
const ROUNDS = 6;
const MOVES_PER_MEASURE = 25;

const childrenOf = (node) =>
  Object.values(node)
    .flat()
    .filter((child) => child?.type);

/** Whether evaluating this reads no variable and runs no code. */
function isInert(node) {
  if (node.computed || node.static) return false;
  switch (node.type) {
    case 'Literal':
    case 'FunctionDeclaration':
    case 'FunctionExpression':
    case 'ArrowFunctionExpression':
    case 'MethodDefinition':
    case 'PropertyDefinition':
      return true;
    case 'VariableDeclarator':
      return node.id.type === 'Identifier' && (!node.init || isInert(node.init));
    case 'ClassDeclaration':
    case 'ClassExpression':
      return !node.superClass && node.body.body.every(isInert);
    case 'Property':
      return isInert(node.value);
    case 'ObjectExpression':
    case 'ArrayExpression':
      return childrenOf(node).every(isInert);
    case 'UnaryExpression':
      return node.argument.type === 'Literal';
    default:
      return false;
  }
}

/** The variables that code may use. An inner one of the same name counts too, which errs on the safe side. */
function variablesIn(node) {
  if (node.type === 'Identifier') return [node.name];
  const label = node.computed ? undefined : (node.property ?? node.key);
  return childrenOf(node).flatMap((child) => (child === label && child !== node.value ? [] : variablesIn(child)));
}

/** The statements of the function that wraps a script or a part, or else those of the module. */
function statementsOf(program) {
  const bodiesIn = (node) => (/Function/.test(node.type) ? [node.body] : childrenOf(node).flatMap(bodiesIn));
  const wrapper = bodiesIn(program).find(
    ({ type, start, end }) => type === 'BlockStatement' && end - start > program.end / 2,
  );
  return (wrapper ?? program).body.filter(({ directive }) => !directive);
}

/** Each statement, but each variable of a `let` or `const` by itself. */
function piecesOf(statements, code) {
  const piece = (node, kind) => ({
    node,
    kind,
    text: code.slice(node.start, node.end),
    moves: isInert(node),
    groups: [],
  });
  return statements.flatMap((node) =>
    /^(let|const)$/.test(node.kind) ? node.declarations.map((each) => piece(each, node.kind)) : piece(node),
  );
}

/**
 * A variable or a class must stay before the next statement that could use it: by itself, or through a function that an
 * earlier statement has handed out. A function declaration holds wherever it stands.
 */
function setLimits(pieces) {
  const declared = new Map(pieces.filter(({ moves }) => moves).map((piece) => [piece.node.id.name, piece]));
  const reached = new Set();
  const reach = ({ node }) => {
    for (const used of variablesIn(node).map((name) => declared.get(name)))
      if (used && !reached.has(used)) {
        reached.add(used);
        reach(used);
      }
  };
  const passed = [];
  for (const piece of pieces) {
    if (!piece.moves) {
      reach(piece);
      for (const each of passed) if (reached.has(each)) each.limit ??= piece;
    } else if (piece.node.type !== 'FunctionDeclaration') passed.push(piece);
  }
}

/** Each group of pieces that have phrases in common, and how many. */
function groupsOf(pieces) {
  const holders = new Map();
  pieces.forEach(({ text }, index) => {
    for (let at = 0; at + PHRASE <= text.length; at++) {
      const phrase = text.slice(at, at + PHRASE);
      holders.set(phrase, (holders.get(phrase) ?? new Set()).add(index));
    }
  });
  const groups = new Map();
  for (const indexes of [...holders.values()].filter(({ size }) => size > 1 && size < EVERYWHERE)) {
    const key = [...indexes].join();
    if (!groups.has(key)) groups.set(key, { members: [...indexes].map((index) => pieces[index]), phrases: 0 });
    groups.get(key).phrases++;
  }
  return [...groups.values()];
}

/** The pieces that have most in common with this one. */
function likesOf(piece) {
  const shares = new Map();
  for (const { members, phrases } of piece.groups)
    for (const member of members) shares.set(member, (shares.get(member) ?? 0) + phrases / members.length);
  shares.delete(piece);
  return [...shares.keys()].sort((first, second) => shares.get(second) - shares.get(first)).slice(0, LIKES);
}

/** What a repeat costs, by its distance in steps. A piece's text is not all at its middle, so the window's edge is soft. */
const COSTS = Float64Array.from(
  { length: (WINDOW + EDGE) / STEP + 1 },
  (_, step) => Math.log2(step + 8) / 10 + Math.max(0, (step * STEP - WINDOW + EDGE) / (2 * EDGE)),
);
const costAt = (distance) => COSTS[Math.min(distance / STEP, COSTS.length - 1) | 0];

function layOut(pieces) {
  let start = 0;
  for (const piece of pieces) {
    piece.start = start;
    piece.middle = start + piece.text.length / 2;
    start += piece.text.length;
  }
}

/** Gives each piece its `strain`: what a byte that is put before it costs the repeats that reach across. */
function measureStrain(pieces, groups) {
  layOut(pieces);
  for (const piece of pieces) piece.pull = 0;
  for (const { members, phrases } of groups) {
    members.sort((first, second) => first.middle - second.middle);
    for (let index = 1; index < members.length; index++) {
      const [first, second] = [members[index - 1], members[index]];
      const distance = second.middle - first.middle;
      const slope = (phrases * (costAt(distance + 8 * STEP) - costAt(distance))) / (8 * STEP);
      first.pull += slope;
      second.pull -= slope;
    }
  }
  let strain = 0;
  for (const piece of pieces) [piece.strain, strain] = [strain, strain + piece.pull];
}

/** What a piece would add to the cost if it stood before `next`. */
function costBefore(next, piece) {
  const half = piece.text.length / 2;
  let cost = next.strain * piece.text.length;
  for (const { members, phrases } of piece.groups) {
    let [back, ahead] = [2 * WINDOW, 2 * WINDOW];
    for (const member of members) {
      if (member === piece) continue;
      if (member.middle < next.start) back = Math.min(back, next.start - member.middle);
      else ahead = Math.min(ahead, member.middle - next.start);
    }
    cost += phrases * (costAt(back + half) + costAt(ahead + half) - costAt(back + ahead));
  }
  return cost;
}

/** Leaves a piece where it is, or puts it beside one of its likes. */
function move(piece, pieces) {
  const from = pieces.indexOf(piece);
  pieces.splice(from, 1);
  layOut(pieces);
  const last = piece.limit ? pieces.indexOf(piece.limit) : pieces.length - 1;
  const beside = piece.likes.map((like) => pieces.indexOf(like)).flatMap((index) => [index, index + 1]);
  const places = [from, ...beside].map((place) => Math.min(place, last));
  const costs = places.map((place) => costBefore(pieces[place], piece));
  pieces.splice(places[costs.indexOf(Math.min(...costs))], 0, piece);
}

function textOf({ node, kind, text }, index, pieces) {
  if (!kind) return text.endsWith(';') || /^(Function|Class)Declaration/.test(node.type) ? text : `${text};`;
  return `${pieces[index - 1]?.kind === kind ? ',' : `${kind} `}${text}${pieces[index + 1]?.kind === kind ? '' : ';'}`;
}

export function arrange(code) {
  const statements = statementsOf(parseAst(code));
  if (statements.length < 2) return code;
  const pieces = piecesOf(statements, code);
  setLimits(pieces);
  const groups = groupsOf(pieces);
  for (const group of groups) for (const member of group.members) member.groups.push(group);
  const movers = pieces.filter(({ moves, groups }) => moves && groups.length > 0);
  for (const piece of movers) piece.likes = likesOf(piece);
  const [before, after] = [code.slice(0, statements[0].start), code.slice(statements.at(-1).end)];
  let best = { text: code, size: Infinity };
  for (let turn = 0; turn < ROUNDS * movers.length; turn++) {
    if (turn % MOVES_PER_MEASURE === 0) measureStrain(pieces, groups);
    move(movers[turn % movers.length], pieces);
    // The costs are an estimate, so gzip itself chooses among the later orders.
    if (turn < 2 * movers.length || turn % Math.ceil(movers.length / 6) > 0) continue;
    const text = before + pieces.map(textOf).join('') + after;
    const size = gzipSync(text, { level: 9 }).length;
    if (size < best.size) best = { text, size };
  }
  return best.text;
}
