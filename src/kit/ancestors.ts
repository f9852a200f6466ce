/** A node's ancestors, nearest first, through any shadow roots and up to the document. */
export function ancestorsOf(node: Node): Node[] {
  const parent = node instanceof ShadowRoot ? node.host : node.parentNode;
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}
