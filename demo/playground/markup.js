const escape = (text) => text.replaceAll('&', '&amp;').replaceAll('"', '&quot;');

/** The snippet for a tag with these settings, as `[name, value]` pairs. */
export function markupFor(tag, settings) {
  const isStyle = ([name]) => name.startsWith('--');
  const style = settings.filter(isStyle).map(([name, value]) => `${name}: ${value}`).join('; ');
  const pairs = [...settings.filter((setting) => !isStyle(setting)), ...(style ? [['style', style]] : [])];
  const attributes = pairs.map(([name, value]) => (value === '' ? ` ${name}` : ` ${name}="${escape(value)}"`));
  return `<script src="dist/standalone/${tag}.js"></script>\n<${tag}${attributes.join('')}></${tag}>`;
}
