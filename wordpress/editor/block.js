// The block in the editor. Its name and attributes come from block.json, by way of the server.
(function ({ Preview, Sidebar }) {
  const { createElement: h, useState } = wp.element;

  function Edit({ attributes, setAttributes, isSelected, context }) {
    const [openLevel, setOpenLevel] = useState(null);
    const { game, options, levels } = attributes;
    // A later level is locked, so it could not be tried otherwise.
    const shown = isSelected && levels[openLevel] ? [levels[openLevel]] : levels;
    return h(
      'div',
      wp.blockEditor.useBlockProps(),
      h(Sidebar, { attributes, setAttributes, openLevel, setOpenLevel }),
      h(Preview, { attributes: { game, options, levels: shown }, postId: context.postId, isSelected }),
    );
  }

  wp.blocks.registerBlockType('arcade-elements/game', { icon: 'games', edit: Edit, save: () => null });
})(window.arcadeEditor);
