// A minifier shortens `#private` members by itself. This finds the others that nothing outside a game's script can see.
import { readFileSync, readdirSync } from 'node:fs';
import ts from 'typescript';

/** What a page, storage or another script meets. So does a file that declares a stored `Shape` or a page-wide value. */
const CONTRACTS =
  /^src\/(logic|widgets|auto)\/|\/(element|events|dealer|layers|last-game|key-caps|(common-)?settings|messages)\.ts$/;
/** What no game's own script holds. */
const LEFT_OUT = /\/checks\/|(rule-checks|mistakes|define-rules|check-rules)\.ts$/;
const SHARES_DATA = /const \w+: Shape<|= pageWide|Symbol\.for/;

const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .map((path) => `${folder}/${path.replaceAll('\\', '/')}`)
    .filter((path) => pattern.test(path));

function nodesIn(file) {
  const nodes = [];
  const visit = (node) => void (nodes.push(node), ts.forEachChild(node, visit));
  visit(ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true));
  return nodes;
}

const isMember = (node) =>
  ts.isClassElement(node) || ts.isTypeElement(node) || ts.isParameterPropertyDeclaration(node, node.parent ?? node);
const isKey = (node) => isMember(node) || ts.isObjectLiteralElementLike(node);
const namesOf = (nodes, isWanted) => nodes.filter(isWanted).flatMap(({ name }) => name?.escapedText ?? []);

/** A text may name a property: whole, as a message's `{placeholder}`, or in a template's `.binding=`. */
const namesInTexts = (nodes) =>
  nodes
    .filter((node) => ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node))
    .filter(({ parent }) => !ts.isLiteralTypeNode(parent))
    .flatMap(({ text }) => [text, ...(text.match(/(?<=[{.])\w+(?=[}=])/g) ?? [])]);

/** The members of the kit and the session whose names neither the platform, Lit, a contract nor any text has too. */
export function privateNames() {
  const sources = filesIn('src', /\.ts$/)
    .filter((file) => !LEFT_OUT.test(file))
    .map((file) => ({ file, nodes: nodesIn(file) }));
  const platform = [
    ...filesIn('node_modules/typescript/lib', /lib\.(dom|es\d+)[\w.]*\.d\.ts$/),
    ...['lit-html', 'lit-element', '@lit/reactive-element'].flatMap((name) =>
      filesIn(`node_modules/${name}/development`, /\.d\.ts$/),
    ),
  ];
  const isContract = ({ file }) => CONTRACTS.test(file) || SHARES_DATA.test(readFileSync(file, 'utf8'));
  const seen = new Set([
    ...platform.flatMap((file) => namesOf(nodesIn(file), isMember)),
    ...sources.filter(isContract).flatMap(({ nodes }) => namesOf(nodes, isKey)),
    ...sources.flatMap(({ nodes }) => namesInTexts(nodes)),
  ]);
  const declared = sources
    .filter(({ file }) => /^src\/(kit|session|elements)\//.test(file))
    .flatMap(({ nodes }) => namesOf(nodes, isMember));
  return [...new Set(declared)].filter((name) => /^[a-z]/.test(name) && !seen.has(name));
}
