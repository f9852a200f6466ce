// Runs in the preview's frame, before the loader.
(function () {
  const tell = (type, detail) => frameElement?.dispatchEvent(new CustomEvent(type, { detail }));

  // The frame has the site's origin, where it would use up the author's tries and keep the levels they have won.
  const stored = new Map();
  Object.defineProperty(window, 'localStorage', {
    value: {
      getItem: (key) => stored.get(key) ?? null,
      setItem: (key, value) => stored.set(key, value),
      removeItem: (key) => stored.delete(key),
    },
  });

  // Their links would lead to this frame, which has no address.
  for (const widget of document.querySelectorAll('arcade-room, arcade-share')) widget.inert = true;

  document.documentElement.style.colorScheme = getComputedStyle(frameElement).colorScheme;

  document.addEventListener('game-error', ({ detail }) => tell('preview-error', detail.message));
  new ResizeObserver(() => tell('preview-resize', document.body.offsetHeight)).observe(document.body);
})();
