import { html } from 'lit-html';
import { Failure, credential } from './api.js';
import { Task, onSubmit, redraw, showPage } from './view.js';

interface Page {
  readonly title: string;
  readonly label: string;
  /** Asks the server something with the token. Resolves to where the token is then kept. */
  enter(): Promise<Storage>;
  view(signOut: () => void): unknown;
}

/** Shows a page to whoever has its token, which is typed or comes as `#token=…`. A fragment reaches no server's log. */
export function behindToken({ title, label, enter, view }: Page): void {
  const key = `arcade-scores:${location.pathname}`;
  const task = new Task();
  let [isIn, isRefused] = [false, false];

  function signOut(): void {
    for (const storage of [localStorage, sessionStorage]) storage.removeItem(key);
    [isIn, credential.token] = [false, ''];
    redraw();
  }

  const signIn = (typed: string) =>
    task.run(async () => {
      // A whole link may be pasted.
      credential.token = typed.replace(/^.*#token=/, '').trim();
      isRefused = false;
      if (!/^[!-~]+$/.test(credential.token)) throw new Failure('bad-token');
      (await enter()).setItem(key, credential.token);
      isIn = true;
    });

  function takeLink(): string | undefined {
    const token = location.hash.match(/^#token=(.+)/)?.[1];
    if (token) history.replaceState(null, '', location.pathname);
    return token && decodeURIComponent(token);
  }

  const form = () => html`
    <main class="narrow">
      <h1>${title}</h1>
      <form class="card stack" @submit=${onSubmit(({ token }) => signIn(token))}>
        <label>${label} <input name="token" type="password" required autocomplete="current-password" .value=${credential.token} /></label>
        <button class="primary">Sign in</button>
        <p class="news bad" role="alert">${isRefused ? 'That token is wrong, or has been revoked.' : ''}</p>
        ${task.status}
      </form>
    </main>
  `;

  showPage(
    () => (isIn ? view(signOut) : form()),
    () => {
      isRefused = true;
      signOut();
    },
  );
  const token = takeLink() ?? sessionStorage.getItem(key) ?? localStorage.getItem(key);
  if (token) void signIn(token);
  addEventListener('hashchange', () => {
    const linked = takeLink();
    if (linked) void signIn(linked);
  });
}
