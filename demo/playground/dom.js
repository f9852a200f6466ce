export const find = (selector) => document.querySelector(selector);

export function make(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

/** Marks one of a row of buttons as the chosen one, or none. */
export function press(buttons, chosen) {
  for (const button of buttons) button.ariaPressed = String(button === chosen);
}

/** Writing a control's own value back would move the caret of someone who is typing in it. */
export function setValue(input, value) {
  if (input.value !== value) input.value = value;
}
