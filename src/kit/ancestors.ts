/** A node's ancestors, nearest first, through any shadow roots and up to the document. */
export function ancestorsOf(node: Node): Node[] {
  const parent = node.nodeType === Node.DOCUMENT_FRAGMENT_NODE ? (node as ShadowRoot).host : node.parentNode;
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}
