/**
 * Whether assistive technology, a key or a script made this press, and no real pointer. Chromium passes a screen
 * reader's off as a mouse with no place inside its target, and Firefox gives it no pointer type.
 */
export const isSimulated = ({ type, pointerType, detail, offsetX, offsetY }: PointerEvent): boolean =>
  pointerType === '' || (offsetX === 0 && offsetY === 0) || (type === 'click' && detail === 0);
