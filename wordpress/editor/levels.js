// The sidebar's list of levels. One at a time is open.
(function (editor) {
  const { createElement: h, Fragment } = wp.element;
  const { Button } = wp.components;
  const { __, sprintf } = wp.i18n;
  const { optionField, textField, valuesOf } = editor;

  const titleOf = (index) => sprintf(__('Level %d', 'arcade-elements'), index + 1);

  const rewardField = (gameValues) =>
    textField(gameValues, 'reward', {
      label: __('Reward', 'arcade-elements'),
      help: __(
        'Shown once every level is won. It can be read in the page’s source, so for real prizes run a campaign.',
        'arcade-elements',
      ),
    });

  const levelFields = (values, game, gameValues) =>
    h(
      'div',
      { className: 'arcade-elements-level-fields' },
      h('p', null, __('While a level is open here, the preview shows it alone.', 'arcade-elements')),
      textField(values, 'label', { label: __('Label', 'arcade-elements') }),
      textField(values, 'text', {
        label: __('Text', 'arcade-elements'),
        help: __('Shown above the game.', 'arcade-elements'),
      }),
      game.options
        .filter(({ group }) => group === 'rules')
        .sort((one, other) => other.isFirst - one.isFirst)
        .map((option) => optionField(values, option, gameValues.get(option.name))),
    );

  /** `onChange` is given the levels, and the index of the open one or null. */
  editor.Levels = function Levels({ game, gameValues, levels, open, onOpen, onChange }) {
    function swap(from, to) {
      const swapped = Object.assign([...levels], { [from]: levels[to], [to]: levels[from] });
      onChange(swapped, { [from]: to, [to]: from }[open] ?? open);
    }

    function row(level, index) {
      const values = valuesOf(level, (changed) => onChange(Object.assign([...levels], { [index]: changed }), index));
      const others = levels.filter((_, at) => at !== index);
      const isOpen = open === index;
      const tool = (icon, label, onClick, disabled) =>
        h(Button, { icon, label: sprintf(label, index + 1), onClick, disabled });
      return h(
        'li',
        { key: index },
        h(
          'div',
          { className: 'arcade-elements-level' },
          h(
            Button,
            { 'aria-expanded': isOpen, onClick: () => onOpen(isOpen ? null : index) },
            h('span', null, values.get('label') ? `${index + 1}. ${values.get('label')}` : titleOf(index)),
          ),
          tool('arrow-up-alt2', __('Move level %d up', 'arcade-elements'), () => swap(index, index - 1), index === 0),
          tool(
            'arrow-down-alt2',
            __('Move level %d down', 'arcade-elements'),
            () => swap(index, index + 1),
            index === others.length,
          ),
          tool('no-alt', __('Remove level %d', 'arcade-elements'), () => onChange(others, null)),
        ),
        isOpen && levelFields(values, game, gameValues),
      );
    }

    return h(
      Fragment,
      null,
      (levels.length > 0 || gameValues.get('reward')) && rewardField(gameValues),
      levels.length > 0 && h('ol', { className: 'arcade-elements-levels' }, levels.map(row)),
      h(
        'p',
        null,
        h(
          Button,
          { variant: 'secondary', onClick: () => onChange([...levels, {}], levels.length) },
          __('Add a level', 'arcade-elements'),
        ),
      ),
    );
  };
})(window.arcadeEditor);
