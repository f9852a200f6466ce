export function make(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

const plain = (text) => text.replaceAll('`', '');

function field(input, name, help) {
  Object.assign(input, { name, id: `field-${name}` });
  input.setAttribute('aria-describedby', `help-${name}`);
  const label = make('label', { htmlFor: input.id }, name);
  return make('div', { className: 'field' }, label, input, make('small', { id: `help-${name}` }, plain(help)));
}

/** A control for one attribute, from its declaration. An empty value leaves the attribute out. */
export function attributeField({ name, choices, type, allowed, description }) {
  if (choices) return field(make('select', {}, new Option('default', ''), ...choices.map((choice) => new Option(choice))), name, description);
  if (type === 'boolean') return field(make('input', { type: 'checkbox' }), name, description);
  return field(make('input', { autocapitalize: 'off', spellcheck: false }), name, `${description} It must be ${allowed}.`);
}

export function styleField({ name, description }) {
  const example = { '--arcade-radius': '16px', '--arcade-font': 'system-ui' }[name];
  return field(make('input', example ? { placeholder: example } : { type: 'color' }), name, description);
}

export const group = (title, fields, open = true) => (fields.length > 0 ? make('details', { open }, make('summary', {}, title), ...fields) : '');
