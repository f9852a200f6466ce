// Runs first on each example's page: sizes its frame, shows what it prints, and works its Run button.
const shown = (value) =>
  typeof value === 'object' && !(value instanceof Error) ? JSON.stringify(value, null, 2) : String(value);

const parsed = new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));

async function printLine(...values) {
  const line = `${values.map(shown).join(' ')}\n`;
  await parsed;
  document.getElementById('printed').append(line);
}

console.log = printLine;

addEventListener('submit', (event) => {
  if (event.defaultPrevented || event.target.method === 'dialog') return;
  event.preventDefault();
  printLine('The form would send', Object.fromEntries(new FormData(event.target)));
});

async function run(button) {
  button.textContent = 'Reset';
  button.onclick = () => location.reload();
  await import(button.dataset.module).catch(printLine);
  if (!document.querySelector('#printed:not(:empty), #run + :not(#printed)')) printLine('It ran, and printed nothing.');
}

parsed.then(() => {
  const button = document.getElementById('run');
  if (button) button.onclick = () => run(button);
});

if (frameElement) {
  document.documentElement.classList.add('framed');
  const { style } = frameElement.parentElement;
  const fit = () => style.setProperty('--content', `${document.body.offsetHeight}px`);
  const fitGames = () => {
    const bars = getComputedStyle(frameElement).getPropertyValue('--bars');
    document.documentElement.style.setProperty(
      '--screen',
      `calc(${parent.document.documentElement.clientHeight}px - ${bars})`,
    );
  };
  fitGames();
  addEventListener('resize', fitGames);
  // The frame's new size may resize the body, which inside the observer's turn counts as a resize loop.
  parsed.then(() => new ResizeObserver(() => setTimeout(fit)).observe(document.body));
}
