/** A node's ancestors, nearest first, through any shadow roots and up to the document. */
export function ancestorsOf(node: Node): Node[] {
  const parent = node.nodeType === Node.DOCUMENT_FRAGMENT_NODE ? (node as ShadowRoot).host : node.parentNode;
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

/** The ancestors of a node that is in a dialog, up to that dialog. Empty for any other node. */
export function ancestorsToDialog(node: Node): HTMLElement[] {
  const elements = ancestorsOf(node).filter((each) => each.nodeType === Node.ELEMENT_NODE) as HTMLElement[];
  return elements.slice(0, elements.findIndex((each) => each.matches('dialog, [role=dialog], [popover]')) + 1);
}
