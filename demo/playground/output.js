// The ways to take a game home.
import { campaignCaveats, configurationOf } from './campaign.js';
import { isPicture } from './catalog.js';
import { codeBox } from './code-box.js';
import { find, press } from './dom.js';
import { downloadFolder, pageOf, scriptsOf } from './folder.js';
import { iframeOf } from './iframe.js';
import { cmsOf, snippetOf } from './markup.js';
import { unranked } from './modes.js';

const WRITERS = { snippet: snippetOf, cms: cmsOf, iframe: iframeOf, folder: pageOf };

/** An iframe gets levels only from a campaign. */
const isPossible = ({ levels, isOn }, format) => format !== 'iframe' || !levels.length || isOn('campaign');

function caveatsOf(reviewed, format) {
  const { game, accepted, refused, levels, isOn } = reviewed;
  const leftOut = [...refused.keys(), ...levels.flatMap(({ problem }, at) => (problem ? `level ${at + 1}` : []))];
  const hasImages = [...accepted.keys()].some(isPicture);
  return [
    leftOut.length > 0 && `Refused, and so left out: ${leftOut.join(', ')}.`,
    !isPossible(reviewed, format) && 'An iframe has no levels. Take the snippet or the folder.',
    format === 'iframe' && accepted.has('name') && 'A game in an iframe is no part of your form.',
    isOn('scores') && unranked.includes(game.tag) && `${game.title} has no score, so its top ten stays empty.`,
    format === 'folder' && hasImages && 'Add your own images to the folder.',
    ...(isOn('campaign') ? campaignCaveats(reviewed) : []),
    format === 'folder' && isOn('campaign') && 'A campaign works once the folder is on your site.',
  ].filter(Boolean);
}

/** Returns a function that shows a reviewed set-up. */
export function output() {
  const showCode = codeBox(find('#output .code'));
  const showConfiguration = codeBox(find('#server .code'));
  const buttons = [...find('#formats').children];
  const status = find('#output [role=status]');
  let [format] = Object.keys(WRITERS);
  let reviewed;

  function show() {
    press(
      buttons,
      buttons.find(({ value }) => value === format),
    );
    for (const part of document.querySelectorAll('[data-formats]'))
      part.hidden = !part.dataset.formats.includes(format);
    showCode(isPossible(reviewed, format) ? WRITERS[format](reviewed) : '');
    find('#server').hidden = !reviewed.isOn('campaign');
    showConfiguration(reviewed.isOn('campaign') ? configurationOf(reviewed) : '');
    find('#files').textContent = ['index.html', ...scriptsOf(reviewed)].join('\n');
    find('#caveats').textContent = caveatsOf(reviewed, format).join(' ');
  }

  for (const button of buttons)
    button.addEventListener('click', () => {
      format = button.value;
      show();
    });
  find('#download').addEventListener('click', () =>
    downloadFolder(reviewed).then(
      () => (status.textContent = 'Downloaded'),
      ({ message }) => (find('#caveats').textContent = `The folder could not be made: ${message}`),
    ),
  );
  return (next) => {
    reviewed = next;
    show();
  };
}
