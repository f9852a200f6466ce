import { fieldsOfLink, linkToPage, pageToShare, targetOf } from '../../kit/widget/index.js';

const tableOf = (src: string | null) => src?.trim().match(/([^/]*)\/*$/)?.[1];

/** `href` is the page that it leads to. By default, this one. */
export function linkTo(widget: Element, game: Element, room: string, href?: string | null): string {
  const fields = { arcade: targetOf(game), table: tableOf(widget.getAttribute('src')) ?? '', room };
  return linkToPage(pageToShare(widget, href), fields);
}

/** The room that the page's address leads to, if it is for this widget. A damaged link gives one that does not exist. */
export function linkedRoom(widget: Element, game: Element): string | undefined {
  const fields = fieldsOfLink(new URL(widget.ownerDocument.URL).hash);
  const table = fields.get('table');
  if (fields.get('arcade') !== targetOf(game) || table === null) return undefined;
  const widgets = [...(widget.getRootNode() as ParentNode).querySelectorAll(widget.localName)];
  const named = widgets.filter((each) => tableOf(each.getAttribute('src')) === table);
  if (named.length && !named.includes(widget)) return undefined;
  // The punctuation of the sentence that a link stood in may come along with it.
  return (
    fields
      .get('room')
      ?.toLowerCase()
      .match(/\w{1,32}/)?.[0] ?? '-'
  );
}
