// Reads each element's public surface from its declarations: values from the built modules, words from the source's JSDoc.
import { existsSync, readdirSync } from 'node:fs';
import ts from 'typescript';
import { commonSettings } from '../../dist/session/common-settings.js';
import { camelCase, kebabCase, readOptions } from '../../dist/logic/core/options.js';

const tags = readdirSync('src/elements');
const { options: compilerOptions } = ts.convertCompilerOptionsFromJson(
  ts.readConfigFile('tsconfig.json', ts.sys.readFile).config.compilerOptions,
  '.',
);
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
  return typeOf(declaration)
    .getProperties()
    .map((symbol) => {
      const { name: property } = symbol;
      const { allowed, choices, range } = schema[property];
      const type = typeText(checker.getTypeArguments(typeOf(symbol))[0]);
      const defaults = Object.fromEntries(
        ruleSets.map((rules) => [rules, property === 'rules' ? ruleSets[0] : defaultsUnder(rules)[property]]),
      );
      return {
        name: kebabCase(property),
        property,
        type,
        allowed,
        choices,
        range,
        defaults,
        description: describe(symbol),
      };
    });
}

function ownEvents(tag) {
  const bundle = exportsOf(`src/logic/${tag}/types.ts`).find(
    ({ name }) => name.toLowerCase() === `${tag.replaceAll('-', '')}types`,
  );
  const union = typeOf(checker.getDeclaredTypeOfSymbol(bundle).getProperty('event'));
  const isNever = union.flags & ts.TypeFlags.Never;
  return (union.isUnion() ? union.types : isNever ? [] : [union]).map((event) => ({
    name: typeOf(event.getProperty('type')).value,
    fields: event.getProperties().map(({ name }) => (name === 'type' ? 'game' : name)),
    description: describe(event.aliasSymbol ?? event.symbol),
  }));
}

/** The public properties and methods that these classes declare, as the first of them has them. */
function membersOf(...classes) {
  const isPublic = (node) =>
    !(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Protected) && ts.isIdentifier(node.name);
  const members = checker
    .getDeclaredTypeOfSymbol(classes[0])
    .getProperties()
    .filter(
      ({ name, declarations: [node] }) =>
        classes.includes(node.parent.symbol) && isPublic(node) && !/Callback$|^removeAttribute$/.test(name),
    );
  const member = (symbol) => {
    const [node] = symbol.declarations;
    const shared = { name: symbol.name, description: describe(symbol) };
    if (!ts.isMethodDeclaration(node))
      return { kind: 'field', ...shared, readonly: ts.isGetAccessor(node) && symbol.declarations.length === 1 };
    return {
      kind: 'method',
      ...shared,
      parameters: node.parameters.map(({ name, type }) => ({ name: name.getText(), type: { text: type.getText() } })),
    };
  };
  return members.map(member);
}

/** The events that an interface of details declares. */
function eventsIn(file, name) {
  const details = checker.getDeclaredTypeOfSymbol(exported(file, name)).getProperties();
  const fieldsOf = (symbol) =>
    checker
      .getApparentType(typeOf(symbol))
      .getProperties()
      .map(({ name }) => name);
  return details.map((symbol) => ({ name: symbol.name, fields: fieldsOf(symbol), description: describe(symbol) }));
}

const hooksOf = (element) => ({
  slots: tagged(element, 'slot'),
  parts: tagged(element, 'csspart'),
  states: tagged(element, 'cssstate'),
  cssProperties: tagged(element, 'cssprop'),
});

function readCommon() {
  const base = exported('src/kit/element.ts', 'ArcadeElement');
  return {
    attributes: attributes(commonSettings, exported('src/session/common-settings.ts', 'commonSettings'), ['classic']),
    members: membersOf(base),
    events: eventsIn('src/session/events.ts', 'CommonDetails'),
    ...hooksOf(base),
  };
}

async function readWidget(tag) {
  const className = camelCase(`-${tag}`);
  const element = checker.getAliasedSymbol(exported(`src/widgets/${tag}/index.ts`, className));
  const { observedAttributes } = (await import(`../../dist/widgets/${tag}/index.js`))[className];
  const members = membersOf(element, exported('src/kit/widget/widget.ts', 'Widget'));
  const attribute = (name) => ({
    name,
    description: members.find((each) => each.name === camelCase(name)).description,
  });
  return {
    tag,
    className,
    description: describe(element),
    attributes: observedAttributes.map(attribute),
    members,
    events: eventsIn(`src/widgets/${tag}/events.ts`, 'Details'),
    ...hooksOf(element),
  };
}

async function readGame(tag) {
  const { schema } = await import(`../../dist/logic/${tag}/options.js`);
  const built = `dist/elements/${tag}/settings.js`;
  const { settings, colors } = existsSync(built) ? await import(`../../${built}`) : {};
  const { messages } = await import(`../../dist/elements/${tag}/messages.js`);
  const element = exported(`src/elements/${tag}/index.ts`, camelCase(`-${tag}`));
  const looks = `src/elements/${tag}/settings.ts`;
  const ruleSets = schema.rules?.choices ?? ['classic'];
  const color = (symbol) => ({
    name: `--arcade-${symbol.name}`,
    default: colors[symbol.name].replace(/^var\(--_skin-[\w-]+, (.*)\)$/, '$1'),
    description: describe(symbol),
  });
  return {
    tag,
    className: element.name,
    title: messages.en.title,
    description: describe(element),
    ruleOptions: attributes(schema, exported(`src/logic/${tag}/options.ts`, 'schema'), ruleSets),
    settings: settings ? attributes(settings, exported(looks, 'settings'), ruleSets) : [],
    events: ownEvents(tag),
    parts: tagged(element, 'csspart').filter(({ name }) => !common.parts.some((part) => part.name === name)),
    cssProperties: colors ? typeOf(exported(looks, 'colors')).getProperties().map(color) : [],
  };
}

export const common = readCommon();
export const games = await Promise.all(tags.map(readGame));
export const widgets = await Promise.all(readdirSync('src/widgets').map(readWidget));
