import { expect } from '@open-wc/testing';
import { verify } from '../../../src/logic/index.js';
import { control, frames, listen, mount, nameOf, part, picture, spoken, until } from '../../support/elements.js';
import { hurryUntil } from '../../support/hurry.js';
import { click, onBoard, press, within } from '../../support/input.js';
import { caption, choose, rollAndListen, scoreboard, spots } from './support.js';

describe('<dice-craps>', () => {
  it('is played to the end with the mouse', async () => {
    const table = await mount('<dice-craps rounds="2" rolls="2-2 5-6 1-3 1-1"></dice-craps>');
    const heard = listen(table, 'dice-roll', 'round-end');
    await choose(table, 'Chip 25', 'Roll', 'Roll', 'Roll', 'Chip 5', 'Roll');
    await until(() => heard.of('game-over').length);
    expect(heard.of('dice-roll').map(({ total, point }) => [total, point])).to.deep.equal([
      [4, 4],
      [11, 4],
      [4, null],
      [2, null],
    ]);
    expect(heard.of('round-end').map(({ reason, bankroll }) => [reason, bankroll])).to.deep.equal([
      ['point-made', 125],
      ['craps', 120],
    ]);
    const [{ record, ...result }] = heard.of('game-over');
    expect(result)
      .to.include({ outcome: 'win', reason: 'rounds', score: 120 })
      .and.to.deep.equal(verify(record, record.options));
    await frames();
    expect(nameOf(part(table, 'card')))
      .to.include('You win')
      .and.to.include('+20');
    for (const name of ['Roll', 'Cash out', 'Chip 5']) expect(control(table, name).ariaDisabled, name).to.equal('true');
  });

  it('rolls once for a double click', async () => {
    const table = await mount('<dice-craps></dice-craps>');
    for (const place of Array(2).fill(within(control(table, 'Roll')))) await click(place);
    expect(table.state.rolls).to.equal(1);
  });

  it('is played to the end with the keyboard', async () => {
    const table = await mount('<dice-craps bankroll="15" rolls="1-1 6-6"></dice-craps>');
    const heard = listen(table);
    table.focus();
    await press('Space', 'Enter');
    await hurryUntil(() => heard.of('game-over').length);
    expect(heard.of('game-over')[0]).to.include({ outcome: 'lose', reason: 'broke', score: 0 });
  });

  it('tells a screen reader the dice, the point, the verdict and the bankroll', async () => {
    const table = await mount('<dice-craps rolls="2-4 3-4"></dice-craps>');
    table.focus();
    expect(await rollAndListen(table)).to.equal('2 + 4 = 6. The point is 6. Roll it again before a 7.');
    expect(await rollAndListen(table)).to.equal(
      '3 + 4 = 7. Pass line loses 10. Seven out: the 7 came before the point. Bankroll 90.',
    );
    expect(scoreboard(table)).to.deep.equal({ Bankroll: '90', 'Won–lost': '0–1', Point: '–', Round: '2/10' });
    expect(table.shadowRoot.textContent).to.include('Recent rolls: 6, 7');
  });

  for (const rules of ['classic', 'casino']) {
    it(`shows the same for a win and a loss while the dice tumble, under ${rules} rules`, async () => {
      const shown = [];
      for (const rolls of ['3-4', '1-1']) {
        const table = await mount(`<dice-craps rules="${rules}" rounds="1" rolls="${rolls}"></dice-craps>`);
        table.scrollIntoView();
        await frames(3);
        const heard = listen(table, 'dice-roll', 'round-end');
        table.act('bet pass 10');
        table.act('roll');
        await table.updateComplete;
        expect(table.result).not.to.equal(null);
        expect(heard.types()).to.deep.equal(['game-start', 'game-action', 'game-action']);
        shown.push([
          scoreboard(table),
          caption(table),
          spoken(table),
          spots(table).map(nameOf),
          part(table, 'card'),
          table.matches(':state(over)'),
          control(table, 'Roll').ariaDisabled,
        ]);
        await hurryUntil(() => heard.of('game-over').length);
        expect(heard.types().slice(3)).to.deep.equal(['dice-roll', 'round-end', 'game-score', 'game-over']);
        table.remove();
      }
      expect(shown[0]).to.deep.equal(shown[1]);
    });
  }

  it('keeps the stake while the point is on, and says why', async () => {
    const table = await mount('<dice-craps rolls="2-2"></dice-craps>');
    await choose(table, 'Roll', 'Chip 25');
    expect(table.state.bets).to.deep.equal({ pass: 10 });
    expect(caption(table)).to.include('must stay until it wins or loses');
    expect(control(table, 'Chip 10').getAttribute('aria-pressed')).to.equal('true');
  });

  it('stakes what the rack shows, after a chip was refused', async () => {
    const table = await mount('<dice-craps rolls="2-4 3-4"></dice-craps>');
    await choose(table, 'Roll', 'Chip 100', 'Roll', 'Pass line');
    expect([table.state.bets, control(table, 'Chip 10').ariaPressed]).to.deep.equal([{ pass: 10 }, 'true']);
    await choose(table, 'Pass line');
    expect(table.state.bets).to.deep.equal({ pass: 10 });
  });

  it('says what an 11 and the pass line mean with a point on', async () => {
    const table = await mount('<dice-craps rolls="2-4 5-6"></dice-craps>');
    table.focus();
    await rollAndListen(table);
    expect(await rollAndListen(table)).to.equal('5 + 6 = 11. With a point on, only 6 or 7 ends the round.');
    expect(nameOf(spots(table)[0])).to.include('Pass line: pays 1:1 if 6 comes before 7.');
  });

  it('announces one verdict for a won sitting whose last round is lost', async () => {
    const table = await mount('<dice-craps rounds="3" rolls="3-4 3-4 1-1"></dice-craps>');
    table.focus();
    for (const action of ['roll', 'roll']) table.act(action);
    await hurryUntil(() => spoken(table).includes('120'));
    expect(await rollAndListen(table))
      .to.include('Bankroll 110. You win.')
      .and.not.include('You lose');
  });

  it('does not say "You win" beside a target that was missed', async () => {
    const table = await mount('<dice-craps rounds="1" target="130" rolls="3-4"></dice-craps>');
    table.act('roll');
    await hurryUntil(() => part(table, 'card'));
    expect(nameOf(part(table, 'card')))
      .to.include('You finished ahead')
      .and.include('You were 20 short of the target.')
      .and.not.include('You win');
  });

  for (const [rules, width] of [
    ['classic', 320],
    ['casino', 320],
    ['casino', 760],
  ]) {
    it(`prints felt-src on bare cloth, under ${rules} rules at ${width} px`, async () => {
      const logo = encodeURIComponent(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 1"><path d="M0 0h4v1H0z" fill="#f0f"/></svg>',
      );
      const table = await mount(
        `<dice-craps rules="${rules}" felt-src="data:image/svg+xml,${logo}" style="width: ${width}px"></dice-craps>`,
      );
      const canvas = part(table, 'canvas');
      const inked = () => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        const places = [];
        for (let at = 0; at < data.length; at += 4) if (data[at + 2] > data[at + 1] + 150) places.push(at / 4);
        return places;
      };
      await until(() => inked().length > 2500);
      const board = canvas.getBoundingClientRect();
      const scale = board.width / canvas.width;
      const boxes = spots(table).map((spot) => spot.getBoundingClientRect());
      const covered = inked().filter((at) => {
        const [x, y] = [board.x + (at % canvas.width) * scale, board.y + (at / canvas.width) * scale];
        return boxes.some(({ left, right, top, bottom }) => x > left && x < right && y > top && y < bottom);
      });
      expect(covered).to.deep.equal([]);
    });
  }

  it('rolls on a tap on the dice, with no buttons shown', async () => {
    const table = await mount('<dice-craps controls="none"></dice-craps>');
    await click(onBoard(table, 0.5, 0.3));
    expect(table.state.rolls).to.equal(1);
  });

  it('takes the colours of the dice from custom properties', async () => {
    const table = await mount('<dice-craps></dice-craps>');
    for (const name of ['face', 'outline', 'pip']) {
      const before = picture(table);
      table.style.setProperty(`--arcade-die-${name}`, 'crimson');
      await until(() => picture(table) !== before);
    }
  });

  for (const rules of ['classic', 'casino']) {
    it(`plays itself under ${rules} rules`, async () => {
      const table = await mount(`<dice-craps autoplay rules="${rules}" rounds="1" rolls="3-4"></dice-craps>`);
      const heard = listen(table, 'dice-roll');
      await hurryUntil(() => heard.events.length);
      expect(heard.types()).to.deep.equal(['autoplay-over']);
      expect(heard.of('autoplay-over')[0].stats.net).to.equal(10);
    });
  }
});
