import { expect } from '@open-wc/testing';
import { setViewport } from '@web/test-runner-commands';
import { BET_NAMES } from '../../logic/dice-craps/support.js';
import { control, focusedName, frames, listen, mount, nameOf, part, spoken, until } from '../../support/elements.js';
import { hurryUntil } from '../../support/hurry.js';
import { click, hover, itInChromium, onPhone, pastTheDoubleClick, press, tap } from '../../support/input.js';
import { caption, choose, rollAndListen, scoreboard, seek, spot, spots } from './support.js';

const casino = (attributes = '') => mount(`<dice-craps rules="casino" ${attributes}></dice-craps>`);
const betOf = (label) => label.split(':')[0];

/** With a come and a don't come bet on every number, so that the odds behind each have their spot. */
async function crowded(attributes = '') {
  const table = await casino(`rolls="2-2 2-3 3-3 4-4 4-5 5-5 2-2" ${attributes}`);
  table.act('roll');
  for (let roll = 0; roll < 6; roll++)
    for (const action of ['bet come 1', 'bet dont-come 1', 'roll']) table.act(action);
  await hurryUntil(() => spot(table, 'Come 4 odds'));
  return table;
}

describe('<dice-craps rules="casino">', () => {
  beforeEach(() => setViewport({ width: 940, height: 760 }));
  after(() => setViewport({ width: 800, height: 600 }));

  itInChromium('names keys on its start screen, except on a touch screen', async () => {
    const intro = async () => nameOf(part(await casino('daily'), 'card'));
    expect(await intro()).to.contain('R rolls');
    await onPhone({}, async () =>
      expect(await intro())
        .to.contain('Pick a chip')
        .and.not.contain('R rolls'),
    );
  });

  it('is played to the end with the mouse', async () => {
    const table = await casino('rolls="2-2 3-3 2-4 1-3"');
    const heard = listen(table);
    await choose(table, 'Pass line', 'Roll', 'Chip 25', 'Pass line odds', 'Come', 'Roll', 'Come 6 odds');
    expect(table.state.bets).to.deep.equal({ pass: 10, 'pass-odds': 25, 'come-6': 25, 'come-odds-6': 25 });
    expect(scoreboard(table)).to.deep.equal({ Bankroll: '915', 'On table': '85', Point: '4' });
    await choose(table, 'Cash out');
    expect(caption(table)).to.include('must stay');
    await choose(table, 'Roll', 'Roll', 'Cash out');
    expect(nameOf(part(table, 'card'))).to.include('The game ends, and you leave with 1,115.');
    await pastTheDoubleClick();
    await choose(table, 'Cancel');
    expect([table.result, table.status]).to.deep.equal([null, 'playing']);
    await pastTheDoubleClick();
    await choose(table, 'Cash out');
    await pastTheDoubleClick();
    await click(part(table, 'card').querySelector('[part~=primary]'));
    await hurryUntil(() => heard.of('game-over').length);
    expect(heard.of('game-over')[0]).to.include({ outcome: 'win', reason: 'cash-out', score: 1115 });
  });

  it('names its spots after each move as a table does that has just loaded the game', async () => {
    const table = await casino('seed="names" rolls="2-2 2-3 3-3 2-3 3-4"');
    const moves = [
      'bet pass 10',
      'roll',
      'bet pass-odds 7',
      'bet come 5',
      'roll',
      'bet come-odds-5 3',
      'bet place-6 7',
    ];
    for (const move of [...moves, 'roll', 'roll', 'roll']) {
      table.act(move);
      await hurryUntil(() => !table.shadowRoot.querySelector('[aria-busy=true]') && !table.isUpdatePending);
      const fresh = await casino('seed="names" rolls="2-2 2-3 3-3 2-3 3-4"');
      fresh.load(table.record);
      await fresh.updateComplete;
      expect(spots(table).map(nameOf), move).to.deep.equal(spots(fresh).map(nameOf));
      fresh.remove();
    }
  });

  it('renames its spots and tools when its words change in the middle of a game', async () => {
    const table = await casino();
    await choose(table, 'Pass line');
    table.messages = { pass: 'Front line', repeat: 'Once more' };
    await until(() => spot(table, 'Front line') && control(table, 'Once more'));
    table.messages = null;
    table.lang = 'zh';
    await until(() => spots(table).every((each) => /\p{Script=Han}/u.test(nameOf(each))));
    expect(nameOf(part(table, 'panel'))).not.to.match(/[a-z]/i);
  });

  it('is played from names and announcements alone', async () => {
    const table = await casino('rolls="4-4 3-3 4-4"');
    table.focus();
    await seek(table, 'Tab', /^Pass line:/);
    await press('Enter');
    await until(() => spoken(table) === '10 on Pass line.');
    expect(await rollAndListen(table)).to.equal('4 + 4 = 8. The point is 8. Roll it again before a 7.');
    await seek(table, 'ArrowUp', /^Place/);
    await seek(table, 'ArrowRight', /^Place 6:|^Place 10:/);
    await seek(table, 'ArrowLeft', /^Place 6:/);
    await press('Space');
    await until(() => spoken(table) === '10 on Place 6. Winnings are rounded down, so bet in multiples of 6.');
    expect(await rollAndListen(table)).to.include(
      'Place 6 wins 11, rounded down. With a point on, only 8 or 7 ends the round. Bankroll 991.',
    );
    expect(await rollAndListen(table)).to.include('Pass line wins 10. Point made: it came again before a 7.');
    await press('Delete');
    await until(() => spoken(table) === '0 on Place 6.');
    await seek(table, 'Tab', /^Cash out$/);
    await press('Enter');
    await until(() => focusedName(table) === 'Cancel');
    await seek(table, 'Tab', /^Cash out$/);
    await press('Enter');
    await hurryUntil(() => spoken(table).includes('You win. You cashed out with 1,021.'));
  });

  it('has a named spot for every bet, and the arrows reach them all from one tab stop', async () => {
    const table = await crowded();
    expect(spots(table).filter(({ tabIndex }) => tabIndex === 0)).to.have.length(1);
    table.focus();
    const reached = new Set();
    for (const turn of ['Rare bets', 'More bets']) {
      for (let steps = spots(table).length; steps > 0; steps--) {
        await press('ArrowRight');
        await table.updateComplete;
        if (focusedName(table).includes(':')) reached.add(betOf(focusedName(table)));
      }
      await choose(table, turn);
    }
    expect(reached.size).to.equal(BET_NAMES.length);
  });

  it('says what each spot pays, its house edge, and why it is closed', async () => {
    const table = await casino();
    for (const lesson of [
      'Pass line: pays 1:1 on 7, 11, or its point before 7. House edge 1.41%.',
      'Don’t pass: pays 1:1 on 2, 3, or 7 before its point; 12 is barred. House edge 1.36%.',
      'Come: pays 1:1 on 7, 11, or its point before 7. House edge 1.41%. Closed until there is a point.',
      'Pass line odds: pays true odds. House edge 0%. Closed until there is a point.',
      'Place 6: pays 7:6 if 6 comes before 7. House edge 1.52%. Not in play on a come-out roll.',
      'Field: pays 2:1 on 2, 12; 1:1 on 3, 4, 9, 10, 11. House edge 5.56%.',
      'Hard 8: pays 9:1 if 4-4 comes before 7 or any other 8. House edge 9.09%.',
      'Lay 4: pays 1:2 less 5% if 7 comes before 4. House edge 1.67%. 10 wins 5: the 5% commission rounds to 0.',
      'Buy 4: pays 2:1 less 5% if 4 comes before 7. House edge 1.67%. 10 wins 19, after a commission of 1.',
      'World: pays 26:5 on 2, 12; 11:5 on 3, 11. House edge 13.33%.',
      'Hop 2-5: pays 15:1 on 2-5. House edge 11.11%.',
    ]) {
      if (!spot(table, betOf(lesson))) await choose(table, 'Rare bets');
      expect(nameOf(spot(table, betOf(lesson)))).to.equal(lesson);
      await hover(spot(table, betOf(lesson)));
      await until(() => caption(table) === lesson);
    }
  });

  it('gives one net result a roll, and lists what it did to each bet on request', async () => {
    const table = await casino('rolls="3-4"');
    await choose(table, 'Place 6', 'Field', 'Rare bets', 'World', 'More bets', 'Any seven', 'Roll');
    await until(() => caption(table));
    expect(caption(table)).to.equal('3 + 4 = 7. You win 30 on this roll. A natural: 7 or 11 on a round’s first roll.');
    const lines = ['Place 6 was not in play.', 'Field loses 10.', 'World is returned.', 'Any seven wins 40.'];
    await hurryUntil(() => spoken(table).includes(lines.join(' ')));
    const listed = () => [...part(table, 'details').querySelectorAll('span')].map(nameOf);
    expect([part(table, 'net').textContent.trim(), listed()]).to.deep.equal(['+30', []]);
    await choose(table, 'Last roll: +30. Details');
    expect([part(table, 'net').ariaExpanded, listed()]).to.deep.equal(['true', lines]);
    await press('Escape');
    await until(() => !listed().length);
    expect(table.status).to.equal('playing');
    await press('Enter');
    await until(() => listed().length);
    await press('KeyR');
    await until(() => !part(table, 'details'));
  });

  it('ends with one total on the scoreboard and the card, though a bet was still up', async () => {
    const table = await casino('bankroll="100" target="120" rolls="2-3 2-4 1-5"');
    for (const action of ['roll', 'bet place-6 10', 'roll', 'roll']) table.act(action);
    await hurryUntil(() => part(table, 'card'));
    expect(scoreboard(table)).to.include({ Bankroll: '122', 'On table': '0' });
    await hurryUntil(() => /Bankroll\s*122/.test(nameOf(part(table, 'card'))));
  });

  it('names the bet that a lesson wants next, before the roll that would miss it', async () => {
    const table = await casino('rolls="2-2" lesson="roll come"');
    table.focus();
    expect(await rollAndListen(table)).to.equal('2 + 2 = 4. The point is 4. Bet the Come first.');
    await choose(table, 'Come');
    expect(table.state.due).to.deep.equal([]);
  });

  it('refuses a roll by button or key until the bet that a lesson wants is down', async () => {
    for (const roll of [(table) => choose(table, 'Roll'), () => press('KeyR')]) {
      const table = await casino('rolls="5-6" lesson="pass"');
      const color = () => getComputedStyle(part(table, 'caption')).color;
      const plain = color();
      table.focus();
      await roll(table);
      await until(() => spoken(table).includes('Bet the Pass line first.'));
      expect([caption(table), table.state.rolls, table.result]).to.deep.equal(['Bet the Pass line first.', 0, null]);
      expect(color()).not.to.equal(plain);
      await choose(table, 'Pass line');
      expect(color()).to.equal(plain);
      await roll(table);
      expect(table.result.reason).to.equal('lesson');
      table.remove();
    }
  });

  it('lets a roll end a lesson that has no chips left for its next bet', async () => {
    const table = await casino('bankroll="10" rolls="2-2" lesson="pass roll pass-odds"');
    await choose(table, 'Pass line', 'Roll', 'Roll');
    expect(table.result.reason).to.equal('bet-missed');
  });

  it('has a tab for each page of a narrow table, and marks the open one', async () => {
    const table = await casino('style="width: 320px"');
    const tabs = ['Main bets', 'More bets', 'Rare bets'];
    for (const tab of ['More bets', 'Main bets', 'Rare bets', 'More bets']) {
      await choose(table, tab);
      expect(tabs.filter((name) => control(table, name).ariaPressed === 'true')).to.deep.equal([tab]);
    }
  });

  for (const [actions, words] of [
    ['roll', ['Not quite', 'Bet the Don’t pass first.']],
    ['bet dont-pass 5;roll;roll', ['Not quite', 'After the 4, bet the Field before you roll again.']],
    ['bet dont-pass 5;roll;take dont-pass', ['Not quite', 'Leave the Don’t pass bet on the table']],
    ['bet dont-pass 5;roll;bet field 5;roll', ['Lesson passed']],
  ]) {
    it(`says "${words.at(-1)}" in a lesson`, async () => {
      const table = await casino('rolls="2-2 3-4" lesson="dont-pass roll field"');
      for (const action of actions.split(';')) table.act(action);
      await hurryUntil(() => part(table, 'card'));
      for (const each of words) expect(nameOf(part(table, 'card'))).to.include(each);
    });
  }

  it('undoes chips one at a time, back to the last roll', async () => {
    const table = await casino('rolls="2-2"');
    await choose(table, 'Place 8', 'Roll', 'Chip 5', 'Place 8', 'Field', 'Undo');
    expect(table.state.bets).to.deep.equal({ 'place-8': 15 });
    await press('KeyU', 'KeyU');
    expect(table.state).to.deep.include({ bets: { 'place-8': 10 }, bankroll: 990 });
    expect(control(table, 'Undo').getAttribute('aria-disabled')).to.equal('true');
  });

  it('undoes a take-down, odds and all, or says why it cannot', async () => {
    const table = await casino('rolls="2-2"');
    await choose(table, 'Don’t pass', 'Roll', 'Field', 'Place 8', 'Take down', 'Field', 'Undo');
    expect(table.state.bets).to.deep.equal({ 'dont-pass': 10, 'place-8': 10, field: 10 });
    await choose(table, 'Take down', 'Don’t pass odds', 'Take down', 'Don’t pass');
    await until(() => spoken(table) === '0 on Don’t pass. 0 on Don’t pass odds.');
    await choose(table, 'Undo');
    expect(table.state.bets).to.deep.equal({ 'place-8': 10, field: 10 });
    expect(caption(table)).to.equal('Don’t pass can’t be put back. Closed while the point is on.');
  });

  it('says that a winning hardway comes down, or leaves it up when asked', async () => {
    for (const [attributes, fate, bets] of [
      ['', 'Your stake is returned.', {}],
      ['leave-up', 'The bet stays up.', { 'hard-8': 10 }],
    ]) {
      const table = await casino(`rolls="4-4" ${attributes}`);
      await choose(table, 'Hard 8', 'Roll');
      await hurryUntil(
        () => caption(table).includes(`Hard 8 wins 90. ${fate}`) && !table.shadowRoot.querySelector('[aria-busy=true]'),
      );
      expect(table.state.bets).to.deep.equal(bets);
      await hurryUntil(() => spoken(table).includes('wins 90'));
      expect(spoken(table)).to.include(`Bankroll ${table.state.bankroll.toLocaleString('en')}`);
      table.remove();
    }
  });

  it('leaves a winner up for a second roll that does not wait for the first', async () => {
    const table = await casino('rolls="4-4 4-4" leave-up');
    await choose(table, 'Hard 8');
    await press('KeyR', 'KeyR');
    expect(table.score).to.equal(1180);
  });

  it('writes prices and the figures in its sentences in the digits of the page', async () => {
    const table = await casino('lang="zh-u-nu-hanidec" rolls="3-3"');
    table.act('roll');
    await hurryUntil(() => caption(table).includes('六'));
    expect(caption(table)).to.include('七').and.not.match(/\d/);
    expect([...table.shadowRoot.querySelectorAll('[part=spot]')].map(nameOf).join())
      .to.include('七:六')
      .and.not.match(/\d/);
  });

  it('explains a spot without betting on it', async () => {
    const table = await casino();
    await choose(table, 'Explain', 'Field');
    expect([table.state.bets, betOf(caption(table))]).to.deep.equal([{}, 'Field']);
    await choose(table, 'Explain', 'Field');
    expect(table.state.bets).to.deep.equal({ field: 10 });
  });

  it('names every bet that Repeat puts back', async () => {
    const table = await casino('rolls="3-4"');
    const names = ['Field', 'Hard 4', 'Hard 6', 'Hard 8', 'Hard 10', 'Two', 'Three', 'Eleven', 'Twelve', 'Any craps'];
    await choose(table, ...names, 'Roll');
    await hurryUntil(() => !control(table, 'Repeat').hasAttribute('aria-disabled'));
    await choose(table, 'Repeat');
    await until(() => names.every((name) => spoken(table).includes(`10 on ${name}.`)));
  });

  it('repeats those of the last bets that are open', async () => {
    const table = await casino('rolls="2-2 3-4"');
    await choose(table, 'Pass line', 'Roll', 'Pass line odds', 'Place 9', 'Place 9', 'Roll');
    await hurryUntil(() => !control(table, 'Repeat').hasAttribute('aria-disabled'));
    await choose(table, 'Repeat');
    expect(table.state.bets).to.deep.equal({ pass: 10, 'place-9': 20 });
  });

  it("takes down the odds, and then the don't-come bet under them", async () => {
    const table = await casino('rolls="2-2 4-5"');
    await choose(table, 'Roll', 'Don’t come', 'Roll', 'Don’t come 9 odds', 'Take down', 'Don’t come 9 odds');
    expect(table.state.bets).to.deep.equal({ 'dont-come-9': 10 });
    await choose(table, 'Don’t come 9 odds');
    expect(table.state).to.deep.include({ bets: {}, bankroll: 1000 });
  });

  it('tops a bet up to its limit, and then refuses with the reason', async () => {
    const table = await casino('rolls="2-2"');
    await choose(table, 'Pass line', 'Roll', 'Chip 100', 'Pass line odds', 'Pass line odds');
    expect(table.state.bets).to.deep.equal({ pass: 10, 'pass-odds': 30 });
    expect(caption(table)).to.equal('The limit for this bet is 30.');
    await hover(spot(table, 'Field'));
    await until(() => caption(table).startsWith('Field: pays'));
  });

  for (const width of [240, 320]) {
    it(`regroups at ${width} px into three pages of spots that can be tapped`, async () => {
      const table = await crowded(`style="width: ${width}px"`);
      const { height } = table.getBoundingClientRect();
      const seen = new Set();
      for (const turn of ['More bets', 'Rare bets', 'Main bets']) {
        for (const each of spots(table)) {
          const box = each.getBoundingClientRect();
          expect(Math.min(box.width, box.height), nameOf(each)).to.be.at.least(24);
          if (nameOf(each).includes(':')) seen.add(betOf(nameOf(each)));
        }
        await choose(table, turn);
        expect(table.getBoundingClientRect().height).to.equal(height);
      }
      expect(seen.size).to.equal(BET_NAMES.length);
      expect(table.scrollWidth).to.equal(width);
    });
  }

  for (const screen of [
    { width: 360, height: 640, target: 33 },
    { width: 640, height: 360, target: 28 },
    { width: 568, height: 270, target: 28 },
  ]) {
    itInChromium(
      `is played by touch, with the dice and Roll in view together, at ${screen.width} × ${screen.height}`,
      () =>
        onPhone(screen, async () => {
          const table = await casino('rolls="1-1"');
          table.scrollIntoView();
          await frames();
          expect(table.offsetHeight).to.be.at.most(screen.height);
          for (const name of ['Chip 5', 'Undo']) expect(control(table, name).checkVisibility(), name).to.equal(true);
          for (const target of [spot(table, 'Field'), control(table, 'Roll')]) {
            expect(target.getBoundingClientRect().height).to.be.at.least(screen.target);
            await tap(target);
            await frames();
          }
          await hurryUntil(() => table.score === 1020);
        }),
    );
  }
});
