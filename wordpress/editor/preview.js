// The server's own render of the block, in a frame, so that the game's keys do not reach the editor.
(function (editor) {
  const { createElement: h, Fragment, useEffect, useRef, useState } = wp.element;
  const { Notice, Spinner } = wp.components;
  const { __ } = wp.i18n;
  const { frameScripts, site } = editor;

  const TYPING_PAUSE = 300;
  /** A game keeps within its viewport, so the frame is always tall, and the box around it cuts off what is spare. */
  const LEAST_FRAME_HEIGHT = 1200;

  /** The last answer, as `{ html }` or `{ failure }`. */
  function useRender(attributes, postId) {
    const [answer, setAnswer] = useState(null);
    useEffect(() => {
      let isLatest = true;
      const ask = () =>
        wp
          .apiFetch({
            path: '/wp/v2/block-renderer/arcade-elements/game',
            method: 'POST',
            data: { context: 'edit', attributes, post_id: Number(postId) || undefined },
          })
          .then(
            ({ rendered }) => ({ html: rendered }),
            ({ message }) => ({ failure: message }),
          )
          .then((latest) => isLatest && setAnswer(latest));
      const timer = setTimeout(ask, answer ? TYPING_PAUSE : 0);
      return () => {
        isLatest = false;
        clearTimeout(timer);
      };
    }, [JSON.stringify(attributes), postId]);
    return answer;
  }

  const pageOf = (html) =>
    `<!doctype html>${wp.element.renderToString(
      h(
        'html',
        { lang: site.lang, style: { overflow: 'hidden' } },
        h('head', null, h('base', { href: site.url }), ...frameScripts.map((src) => h('script', { src, defer: true }))),
        h('body', { style: { margin: 0, display: 'flow-root' }, dangerouslySetInnerHTML: { __html: html } }),
      ),
    )}`;

  function Frame({ html, isSelected }) {
    const frame = useRef();
    const [height, setHeight] = useState(480);
    const [errors, setErrors] = useState([]);

    useEffect(() => {
      frame.current.addEventListener('preview-resize', ({ detail }) => setHeight(detail));
      frame.current.addEventListener('preview-error', ({ detail }) =>
        setErrors((earlier) => [...new Set([...earlier, detail])]),
      );
    }, []);
    useEffect(() => setErrors([]), [html]);

    return h(
      Fragment,
      null,
      errors.map((message) => h(Warning, { key: message, message })),
      h(
        'div',
        { style: { height, overflow: 'clip' } },
        h('iframe', {
          ref: frame,
          title: __('Preview of the game', 'arcade-elements'),
          srcDoc: pageOf(html),
          tabIndex: isSelected ? 0 : -1,
          style: {
            display: 'block',
            width: '100%',
            height: Math.max(height, LEAST_FRAME_HEIGHT),
            border: 0,
            // The first click must reach the editor, to select the block.
            pointerEvents: isSelected ? 'auto' : 'none',
          },
        }),
      ),
    );
  }

  const Warning = ({ message }) =>
    h('div', { style: { margin: '0 15px 12px' } }, h(Notice, { status: 'warning', isDismissible: false }, message));

  editor.Preview = function Preview({ attributes, postId, isSelected }) {
    const answer = useRender(attributes, postId);
    if (!answer) return h('div', { style: { height: 480, display: 'grid', placeItems: 'center' } }, h(Spinner));
    return 'html' in answer ? h(Frame, { html: answer.html, isSelected }) : h(Warning, { message: answer.failure });
  };
})(window.arcadeEditor);
