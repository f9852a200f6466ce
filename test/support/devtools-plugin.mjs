const flatten = ({ children = [], ...node }) => [{ ...node, elementHandle: undefined }, ...children.flatMap(flatten)];

/** Test commands that need Chromium's DevTools protocol. */
export function devtoolsPlugin() {
  const clients = new WeakMap();
  const send = async (page, method, parameters) => {
    if (!clients.has(page)) clients.set(page, await page.createCDPSession());
    await clients.get(page).send(method, parameters);
    return true;
  };
  const commands = {
    touch: (page, { type, fingers, timestamp }) =>
      send(page, 'Input.dispatchTouchEvent', {
        type,
        timestamp,
        touchPoints: fingers.map(([x, y], id) => ({ x, y, id })),
      }),
    'touch-screen': (page, { enabled }) =>
      send(page, 'Emulation.setTouchEmulationEnabled', { enabled, maxTouchPoints: 5 }),
    'accessibility-tree': async (page) => flatten(await page.accessibility.snapshot({ interestingOnly: false })),
    devtools: (page, { method, parameters }) => send(page, method, parameters),
  };
  return {
    name: 'devtools',
    executeCommand: ({ command, payload, session }) =>
      commands[command]?.(session.browser.getPage(session.id), payload),
  };
}
