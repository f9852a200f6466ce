// Reads each element's public surface from its declarations: values from the built modules, words from the source's JSDoc.
import { readdirSync } from 'node:fs';
import ts from 'typescript';
import { commonSettings } from '../../dist/kit/common-settings.js';
import { kebabCase, readOptions } from '../../dist/logic/core/options.js';

const tags = readdirSync('src/elements');
const { options: compilerOptions } = ts.convertCompilerOptionsFromJson(ts.readConfigFile('tsconfig.json', ts.sys.readFile).config.compilerOptions, '.');
const program = ts.createProgram(['src/index.ts'], compilerOptions);
const checker = program.getTypeChecker();

const exportsOf = (file) => checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
const exported = (file, name) => exportsOf(file).find((symbol) => symbol.name === name);
const typeOf = (symbol) => checker.getTypeOfSymbol(symbol);
const typeText = (type) => checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation);

function describe(symbol) {
  const text = ts.displayPartsToString(symbol.getDocumentationComment(checker)).replace(/\s+/g, ' ');
  if (!text) throw new Error(`${symbol.name} in ${symbol.declarations?.[0].getSourceFile().fileName} has no JSDoc`);
  return text;
}

const tagged = (symbol, tagName) =>
  symbol
    .getJsDocTags(checker)
    .filter(({ name }) => name === tagName)
    .map(({ text }) => ts.displayPartsToString(text).match(/^(?<name>\S+) - (?<description>.*)$/s).groups)
    .map(({ name, description }) => ({ name, description: description.replace(/\s+/g, ' ') }));

/** `defaults` holds each option's default under each rule set. */
function attributes(schema, declaration, ruleSets) {
  const defaultsUnder = (rules) => readOptions(schema, 'rules' in schema ? { rules } : {});
  return typeOf(declaration).getProperties().map((symbol) => {
    const { name: property } = symbol;
    const { allowed, choices, range } = schema[property];
    const type = typeText(checker.getTypeArguments(typeOf(symbol))[0]);
    const defaults = Object.fromEntries(ruleSets.map((rules) => [rules, property === 'rules' ? ruleSets[0] : defaultsUnder(rules)[property]]));
    return { name: kebabCase(property), property, type, allowed, choices, range, defaults, description: describe(symbol) };
  });
}

function ownEvents(tag) {
  const bundle = exportsOf(`src/logic/${tag}/types.ts`).find(({ name }) => name.toLowerCase() === `${tag.replace('-', '')}types`);
  const union = typeOf(checker.getDeclaredTypeOfSymbol(bundle).getProperty('event'));
  return (union.isUnion() ? union.types : [union]).map((event) => ({
    name: typeOf(event.getProperty('type')).value,
    fields: event.getProperties().map(({ name }) => (name === 'type' ? 'game' : name)),
    description: describe(event.aliasSymbol ?? event.symbol),
  }));
}

function readCommon() {
  const base = exported('src/kit/element.ts', 'ArcadeElement');
  const isPublic = (node) => !(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Protected) && !ts.isPrivateIdentifier(node.name);
  const members = checker
    .getDeclaredTypeOfSymbol(base)
    .getProperties()
    .filter(({ name, declarations: [node] }) => node.parent.symbol === base && isPublic(node) && !name.endsWith('Callback'));
  const member = (symbol) => {
    const [node] = symbol.declarations;
    const shared = { name: symbol.name, description: describe(symbol) };
    if (!ts.isMethodDeclaration(node)) return { kind: 'field', ...shared, readonly: symbol.declarations.length === 1 };
    return { kind: 'method', ...shared, parameters: node.parameters.map(({ name, type }) => ({ name: name.getText(), type: { text: type.getText() } })) };
  };
  const details = checker.getDeclaredTypeOfSymbol(exported('src/kit/events.ts', 'CommonDetails')).getProperties();
  const fieldsOf = (symbol) => checker.getApparentType(typeOf(symbol)).getProperties().map(({ name }) => name);
  return {
    attributes: attributes(commonSettings, exported('src/kit/common-settings.ts', 'commonSettings'), ['classic']),
    members: members.map(member),
    events: details.map((symbol) => ({ name: symbol.name, fields: fieldsOf(symbol), description: describe(symbol) })),
    slots: tagged(base, 'slot'),
    parts: tagged(base, 'csspart'),
    states: tagged(base, 'cssstate'),
    cssProperties: tagged(base, 'cssprop'),
  };
}

async function readGame(tag) {
  const { schema } = await import(`../../dist/logic/${tag}/options.js`);
  const { settings, colors } = await import(`../../dist/elements/${tag}/settings.js`);
  const { messages } = await import(`../../dist/elements/${tag}/messages.js`);
  const [element] = exportsOf(`src/elements/${tag}/index.ts`);
  const looks = `src/elements/${tag}/settings.ts`;
  const ruleSets = schema.rules.choices;
  const color = (symbol) => ({ name: `--arcade-${symbol.name}`, default: colors[symbol.name], description: describe(symbol) });
  return {
    tag,
    className: element.name,
    title: messages.en.title,
    description: describe(element),
    ruleOptions: attributes(schema, exported(`src/logic/${tag}/options.ts`, 'schema'), ruleSets),
    settings: attributes(settings, exported(looks, 'settings'), ruleSets),
    events: ownEvents(tag),
    parts: tagged(element, 'csspart').filter(({ name }) => !common.parts.some((part) => part.name === name)),
    cssProperties: typeOf(exported(looks, 'colors')).getProperties().map(color),
  };
}

export const common = readCommon();
export const games = await Promise.all(tags.map(readGame));
