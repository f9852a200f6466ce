import { expect } from '@open-wc/testing';
import { describeKit } from '../support/count-up.js';
import { playOut } from '../support/describe-game.js';
import { control, frames, part } from '../support/elements.js';
import { click, press } from '../support/input.js';

const sent = (form) => Object.fromEntries(new FormData(form));

describeKit('is a form control', ({ inside, finish, play }) => {
  const inForm = (attributes, fieldset = '') =>
    inside((game) => `<form><fieldset ${fieldset}>${game}</fieldset></form>`, attributes);

  it('holds the form until a game is finished, and then sends its record', async () => {
    const { page: form, element } = await inForm('name="proof" required');
    expect([form.checkValidity(), element.validity.valueMissing, sent(form)]).to.deep.equal([false, true, {}]);
    expect([element.validationMessage, element.form === form]).to.deep.equal(['Finish the game first.', true]);
    let atTheEnd;
    element.addEventListener('game-over', () => (atTheEnd = [form.checkValidity(), sent(form)]));
    await playOut(element, finish);
    expect(atTheEnd).to.deep.equal([true, { proof: JSON.stringify(element.record) }]);
    element.start();
    expect(sent(form), 'while another game is played').to.deep.equal(atTheEnd[1]);
  });

  it('is emptied by a reset of the form, and by other rules', async () => {
    const { page: form, element } = await inForm('name="proof" required');
    for (const empty of [() => form.reset(), () => (element.goal = 4)]) {
      await playOut(element, finish);
      empty();
      expect([element.status, element.value, form.checkValidity(), sent(form)]).to.deep.equal(['ready', '', false, {}]);
    }
  });

  it('takes its name from the property', async () => {
    const { page: form, element } = await inForm('');
    await playOut(element, finish);
    element.name = 'late';
    await frames();
    expect(sent(form)).to.have.keys('late');
  });

  for (const [where, disable] of Object.entries({
    itself: (element) => (element.disabled = true),
    'its fieldset': (element) => (element.parentNode.disabled = true),
  })) {
    it(`pauses, takes no input and holds no form while ${where} is disabled`, async () => {
      const { page: form, element } = await inForm('name="proof" required time-limit="60" autostart');
      disable(element);
      await frames();
      await click(control(element, 'Resume'));
      element.focus();
      await press('Enter');
      expect([element.status, form.checkValidity()]).to.deep.equal(['paused', true]);
    });
  }

  it('without a name, plays in a disabled fieldset and is left alone by the form', async () => {
    const { page: form, element } = await inForm('required time-limit="60"', 'disabled');
    await click(control(element, 'Play'));
    await press('Space');
    expect(element.shadowRoot.activeElement).to.equal(part(element, 'board'));
    play(element);
    form.reset();
    expect([element.score, form.checkValidity(), sent(form)]).to.deep.equal([4, true, {}]);
  });
});
