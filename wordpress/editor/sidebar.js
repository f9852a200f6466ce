// The block's settings.
(function (editor) {
  const { createElement: h } = wp.element;
  const { InspectorControls, useSetting, useSettings } = wp.blockEditor;
  const { PanelBody, SelectControl } = wp.components;
  const { __ } = wp.i18n;
  const { games, languages, levelStyles, Levels } = editor;
  const { optionField, selectField, styleField, textField, toggleField, valuesOf } = editor;

  const usePalette = () => (useSettings ? useSettings('color.palette')[0] : useSetting('color.palette'));

  const panel = (title, initialOpen, ...fields) =>
    h(PanelBody, { title, initialOpen, className: 'arcade-elements-panel' }, ...fields);

  /** One game's rules mean nothing to another, so a change of game keeps only what both have in common. */
  function withGame({ game, options, levels }, tag) {
    const namesOf = (list) => list.map(({ name }) => name);
    const dropped = [
      ...namesOf(games[game]?.options.filter(({ group }) => group !== 'common') ?? []),
      ...namesOf(games[game]?.styles ?? []).filter((name) => !namesOf(games[tag].styles).includes(name)),
    ];
    // A game may add a choice of its own to a common option, as Bounce Box adds a skin.
    const choicesOf = (name) => games[tag].options.find((option) => option.name === name)?.choices;
    const isKept = ([name, value]) => !dropped.includes(name) && (choicesOf(name)?.includes(value) ?? true);
    const kept = (values) => Object.fromEntries(Object.entries(values).filter(isKept));
    return { game: tag, options: kept(options), levels: levels.map(kept) };
  }

  const sharingFields = (values) => [
    toggleField(values, 'share', {
      label: __('Share link', 'arcade-elements'),
      help: __('A result becomes a link that challenges a friend.', 'arcade-elements'),
    }),
    toggleField(values, 'scores', {
      label: __('Top ten', 'arcade-elements'),
      help: __('The best games, with replays.', 'arcade-elements'),
      detail: {
        label: __('Board address (optional)', 'arcade-elements'),
        placeholder: 'https://…/boards/sprint',
        help: __('A board on your score server. Without one, each visitor sees their own games.', 'arcade-elements'),
      },
    }),
  ];

  const serverFields = (values) => [
    textField(values, 'campaign', {
      label: __('Campaign address', 'arcade-elements'),
      placeholder: 'https://…/boards/spring',
      help: __('A board with prizes on your score server. Games in the preview count there too.', 'arcade-elements'),
    }),
    textField(values, 'room', {
      label: __('Room address', 'arcade-elements'),
      placeholder: 'https://…/tables/duel',
      help: __('A table on your score server. Visitors can then invite a friend.', 'arcade-elements'),
    }),
  ];

  function pageFields(values) {
    const names = new Intl.DisplayNames(document.documentElement.lang || 'en', { type: 'language' });
    const choices = languages.map((value) => ({ value, label: names.of(value) }));
    return [
      selectField(values, 'lang', __('The site’s', 'arcade-elements'), choices, {
        label: __('Language', 'arcade-elements'),
      }),
      textField(values, 'id', {
        label: __('ID', 'arcade-elements'),
        help: __('Tells links which game they are for, where a page has the same game twice.', 'arcade-elements'),
      }),
    ];
  }

  editor.Sidebar = function Sidebar({ attributes, setAttributes, openLevel, setOpenLevel }) {
    const palette = usePalette();
    const game = games[attributes.game] ?? { options: [], styles: [] };
    const values = valuesOf(attributes.options, (options) => setAttributes({ options }));
    const fieldsOf = (isWanted) => game.options.filter(isWanted).map((option) => optionField(values, option));
    const restOf = (wanted) => fieldsOf(({ group, isFirst }) => group === wanted && !isFirst);
    const styles = [...game.styles, ...(attributes.levels.length ? levelStyles : [])];

    const gameField = h(SelectControl, {
      label: __('Game', 'arcade-elements'),
      help: game.description,
      value: attributes.game,
      options: Object.entries(games).map(([value, { title }]) => ({ value, label: title })),
      onChange: (tag) => setAttributes(withGame(attributes, tag)),
    });
    const levelList = h(Levels, {
      game,
      gameValues: values,
      levels: attributes.levels,
      open: openLevel,
      onOpen: setOpenLevel,
      onChange(levels, open) {
        setAttributes({ levels });
        setOpenLevel(open);
      },
    });
    const firstFields = fieldsOf(({ isFirst }) => isFirst);
    const styleFields = styles.map((style) => styleField(values, style, palette));

    return h(
      InspectorControls,
      null,
      panel(__('Game', 'arcade-elements'), true, gameField, firstFields),
      panel(__('Levels and reward', 'arcade-elements'), attributes.levels.length > 0, levelList),
      panel(__('Sharing and top ten', 'arcade-elements'), false, sharingFields(values)),
      panel(__('Campaign and room', 'arcade-elements'), false, serverFields(values)),
      panel(__('Colours', 'arcade-elements'), false, styleFields),
      panel(__('More rules', 'arcade-elements'), false, restOf('rules')),
      panel(__('More options', 'arcade-elements'), false, restOf('looks'), restOf('common'), pageFields(values)),
    );
  };
})(window.arcadeEditor);
