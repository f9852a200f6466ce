// The control for each kind of value.
(function (editor) {
  const { createElement: h, Fragment } = wp.element;
  const { BaseControl, Button, ColorIndicator, ColorPalette, Dropdown, SelectControl, TextControl, ToggleControl } =
    wp.components;
  const { __, sprintf } = wp.i18n;

  const capitalised = (text) => text[0].toUpperCase() + text.slice(1);
  const labelOf = (name) => capitalised(name.replace('--arcade-', '').replaceAll('-', ' '));
  const withCode = (text) => text.split('`').map((part, key) => (key % 2 ? h('code', { key }, part) : part));

  /** Binds a control to one name. */
  const bound = (values, name) => ({ key: name, value: values.get(name), onChange: (text) => values.set(name, text) });

  const textField = (values, name, props) => h(TextControl, { ...bound(values, name), ...props });

  const selectField = (values, name, unset, choices, props) =>
    h(SelectControl, { ...bound(values, name), options: [{ value: '', label: unset }, ...choices], ...props });

  /** `usual` is what holds while the name is not set. With `detail`, a text field follows while it is on. */
  function toggleField(values, name, { usual = 'false', detail, ...props }) {
    const value = values.get(name) || usual;
    const checked = value !== 'false';
    const set = (text) => values.set(name, text === usual ? '' : text);
    return h(
      Fragment,
      { key: name },
      h(ToggleControl, { ...props, checked, onChange: (isOn) => set(String(isOn)) }),
      checked &&
        detail &&
        h(TextControl, { ...detail, value: value === 'true' ? '' : value, onChange: (text) => set(text || 'true') }),
    );
  }

  /** `inherited` is the game's value, where the field is a level's. */
  function optionField(values, option, inherited) {
    const { name, kind, choices, meaning, allowed } = option;
    const usual = inherited || option.default;
    const props = { label: labelOf(name), help: withCode(meaning) };
    if (kind === 'flag') return toggleField(values, name, { ...props, usual });
    if (kind === 'flag-or-text') {
      const label = sprintf(__('%s: value (optional)', 'arcade-elements'), props.label);
      return toggleField(values, name, { ...props, usual, detail: { label, help: allowed } });
    }
    if (kind !== 'choice') return textField(values, name, { ...props, placeholder: usual, title: allowed });
    if (choices.length < 2) return null;
    const unset = usual ? sprintf(__('Default (%s)', 'arcade-elements'), usual) : __('Default', 'arcade-elements');
    const labelled = choices.map((value) => ({ value, label: capitalised(value) }));
    return selectField(values, name, unset, labelled, props);
  }

  function styleField(values, { name, meaning, isColor }, colors) {
    const label = labelOf(name);
    if (!isColor) return textField(values, name, { label, help: withCode(meaning) });
    const value = values.get(name) || undefined;
    const picker = h(Dropdown, {
      className: 'arcade-elements-color',
      popoverProps: { placement: 'left-start', offset: 24 },
      renderToggle: ({ isOpen, onToggle }) =>
        h(Button, { onClick: onToggle, 'aria-expanded': isOpen }, h(ColorIndicator, { colorValue: value }), label),
      renderContent: () =>
        h(
          'div',
          { className: 'arcade-elements-palette' },
          h(ColorPalette, { colors, value, onChange: (color) => values.set(name, color ?? '') }),
        ),
    });
    return h(BaseControl, { key: name, help: withCode(meaning) }, picker);
  }

  Object.assign(editor, { textField, selectField, toggleField, optionField, styleField });
})(window.arcadeEditor);
