// A minifier shortens `#private` members by itself. This finds the others that nothing outside a script can see.
import { readFileSync, readdirSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';

/** What a page, storage or another script meets. So does a file that declares a stored `Shape` or a page-wide value. */
const CONTRACTS =
  /^src\/(logic|widgets|auto)\/|\/(element|events|dealer|layers|last-game|key-caps|(common-)?settings|messages)\.ts$/;
/** A widget meets a server, and a game or a widget from another script. */
const WIDGETS = /^src\/(kit\/widget|widgets)\//;
/** A room's feature comes in its widget's script, and is handed the insides of a game from any other. */
const LIVE = /^src\/session\/live\//;
/** What only an author's game meets. */
const CHECKS = /\/checks\/|(rule-checks|mistakes|define-rules|check-rules)\.ts$/;
const SHARES_DATA = /const \w+: Shape<|= pageWide|Symbol\.for/;

const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true })
    .map((path) => `${folder}/${path.replaceAll('\\', '/')}`)
    .filter((path) => pattern.test(path));

function nodesUnder(root) {
  const nodes = [];
  const visit = (node) => void (nodes.push(node), ts.forEachChild(node, visit));
  visit(root);
  return nodes;
}

const nodesIn = (file) =>
  nodesUnder(ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest, true));

const isMember = (node) =>
  ts.isClassElement(node) || ts.isTypeElement(node) || ts.isParameterPropertyDeclaration(node, node.parent ?? node);
const isKey = (node) => isMember(node) || ts.isObjectLiteralElementLike(node);
const namesOf = (nodes, isWanted) => nodes.filter(isWanted).flatMap(({ name }) => name?.escapedText ?? []);

/** Every property that is declared, read, called or destructured. */
const namesUsedIn = (nodes) => [
  ...namesOf(nodes, (node) => isKey(node) || ts.isPropertyAccessExpression(node)),
  ...nodes.filter(ts.isBindingElement).flatMap(({ propertyName, name }) => (propertyName ?? name).text ?? []),
];

/** A text may name a property: whole, as a message's `{placeholder}`, or in a template's `.binding=`. */
const namesInTexts = (nodes) =>
  nodes
    .filter((node) => ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node))
    .filter(({ parent }) => !ts.isLiteralTypeNode(parent))
    .flatMap(({ text }) => [text, ...(text.match(/(?<=[{.])\w+(?=[}=])/g) ?? [])]);

/** These files and all whose code they import, since that runs on their behalf. */
function withImports(files) {
  const reached = new Set(files);
  for (const file of reached)
    for (const { moduleSpecifier: from, isTypeOnly, importClause } of nodesIn(file))
      if (from?.text.startsWith('.') && !(isTypeOnly || importClause?.isTypeOnly))
        reached.add(posix.join(file, '..', from.text.replace(/js$/, 'ts')));
  return [...reached];
}

/** The members of the kit and the session whose names neither the platform, Lit, a contract nor any text has too. */
function findPrivateNames() {
  const files = filesIn('src', /\.ts$/).filter((file) => !CHECKS.test(file));
  const sources = files.map((file) => ({ file, nodes: nodesIn(file) }));
  const platform = [
    ...filesIn('node_modules/typescript/lib', /lib\.(dom|es\d+)[\w.]*\.d\.ts$/),
    ...['lit-html', 'lit-element', '@lit/reactive-element'].flatMap((name) =>
      filesIn(`node_modules/${name}/development`, /\.d\.ts$/),
    ),
  ];
  const isContract = ({ file }) => CONTRACTS.test(file) || SHARES_DATA.test(readFileSync(file, 'utf8'));
  const outsiders = [...files.filter((file) => WIDGETS.test(file)), ...withImports(filesIn('src', LIVE))];
  const seen = new Set([
    ...platform.flatMap((file) => namesOf(nodesIn(file), isMember)),
    ...sources.filter(isContract).flatMap(({ nodes }) => namesOf(nodes, isKey)),
    ...outsiders.flatMap((file) => namesUsedIn(nodesIn(file))),
    ...sources.flatMap(({ nodes }) => namesInTexts(nodes)),
  ]);
  const declared = sources
    .filter(({ file }) => /^src\/(kit|session|elements)\//.test(file))
    .flatMap(({ nodes }) => namesOf(nodes, isMember));
  return [...new Set(declared)].filter((name) => /^[a-z]/.test(name) && !seen.has(name));
}

let found;

/** For a script that holds all the code that uses its kit. */
export const privateNames = () => (found ??= findPrivateNames());

/** What the kit's two entries export, and the members of every type that those lead to. It needs the built types. */
function namesInPublicKit() {
  const entries = ['dist/kit/index.d.ts', 'dist/kit/rules/index.d.ts'];
  const program = ts.createProgram(entries, { noLib: true, types: [], module: ts.ModuleKind.NodeNext });
  const checker = program.getTypeChecker();
  const symbolAt = (node) => checker.getSymbolAtLocation(node);
  const exported = entries.flatMap((entry) => checker.getExportsOfModule(symbolAt(program.getSourceFile(entry))));
  const symbols = new Set(exported);
  const names = exported.map(({ name }) => name);
  for (const symbol of symbols) {
    if (symbol.flags & ts.SymbolFlags.Alias) symbols.add(checker.getAliasedSymbol(symbol));
    const nodes = (symbol.declarations ?? []).flatMap(nodesUnder);
    names.push(...namesOf(nodes, isMember), ...nodes.filter(ts.isStringLiteral).map(({ text }) => text));
    for (const each of nodes.filter(ts.isIdentifier).map(symbolAt)) if (each) symbols.add(each);
  }
  return names;
}

/** For the loader's parts, whose kit also serves authors' games. */
export function namesHiddenFromAuthors() {
  const checks = filesIn('src', CHECKS).flatMap(nodesIn);
  const seen = new Set([...namesInPublicKit(), ...namesUsedIn(checks), ...namesInTexts(checks)]);
  return privateNames().filter((name) => !seen.has(name));
}
