import { withBase } from 'vitepress';
import { h } from 'vue';

/** What stands under an example's code: its page in a frame, or the command that starts the server that it needs. */
export function LiveExample({ name, kind, command }) {
  if (command)
    return h('p', { class: 'live-example note' }, [
      'This needs a score server. To try one, run ',
      h('code', command),
      '.',
    ]);
  const src = withBase(`/examples/${name}.html`);
  return h('div', { class: ['live-example', kind] }, h('iframe', { loading: 'lazy', src, title: 'Live example' }));
}

LiveExample.props = ['name', 'kind', 'command'];
