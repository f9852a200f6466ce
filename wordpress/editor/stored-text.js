// A block keeps its text with entities, which kses leaves alone. A bare `&` or `<` it would rewrite or remove.
(function (editor) {
  const ENTITIES = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

  /** Reads and writes the values of `stored` as they were typed. Empty text takes a name out. */
  editor.valuesOf = (stored, onChange) => ({
    get: (name) => wp.htmlEntities.decodeEntities(String(stored[name] ?? '')),
    set(name, text) {
      const changed = { ...stored, [name]: text.replace(/[&<>]/g, (mark) => ENTITIES[mark]) };
      if (text === '') delete changed[name];
      onChange(changed);
    },
  });
})(window.arcadeEditor);
