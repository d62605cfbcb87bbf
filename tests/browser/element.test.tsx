import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import '../../src/element';
import { createManualClock } from '../../src/testing';
import { caller } from '../support/table';

function add(html) {
  const holder = document.body.appendChild(document.createElement('div'));
  holder.innerHTML = html;
  onTestFinished(() => holder.remove());
  const element = holder.firstElementChild;
  return { holder, element, find: (selector) => element.shadowRoot.querySelector(selector) };
}

test('attributes seat the table, theme it and translate it', async () => {
  const { element, find } = add(
    '<poker-table seats="human, bill,,tilt" theme="midnight" big-blind="50" lang="es"></poker-table>',
  );
  await expect.poll(() => find('.fk-game')?.textContent).toBe('Sin límite · Hold’em · 25 / 50');
  expect([...element.shadowRoot.querySelectorAll('.fk-seat')].map(({ ariaLabel }) => ariaLabel)).toEqual([
    'Tú',
    'Bill',
    null,
    'Tilt',
  ]);
  expect(getComputedStyle(find('.fk-frame')).backgroundColor).toBe('rgb(8, 10, 22)');
  element.style.setProperty('--fk-room', 'red');
  expect(getComputedStyle(find('.fk-frame')).backgroundColor).toBe('rgb(255, 0, 0)');
});

describe('tokens', () => {
  const CLASSIC = 'rgb(11, 16, 19)';
  const MIDNIGHT = 'rgb(8, 10, 22)';
  const RED = 'rgb(255, 0, 0)';

  /** Adds HTML that holds a table, and gives a reader of one of its tokens as a colour. */
  function styled(html, config = {}) {
    const { holder } = add(`<style>.mine { --fk-room: red }</style>${html}`);
    const element = holder.querySelector('poker-table');
    element.config = config;
    const frame = () => element.shadowRoot.querySelector('.fk-frame');
    const token = (name) => getComputedStyle(frame()).getPropertyValue(name).trim();
    return { holder, token, room: () => frame() && getComputedStyle(frame()).backgroundColor };
  }

  test('on the element win over a theme in its config, which gives the rest', async () => {
    const { room, token } = styled('<poker-table class="mine"></poker-table>', { theme: 'midnight' });
    await expect.poll(room).toBe(RED);
    expect(token('--fk-felt')).toBe('#2c4fa8');
  });

  test('come from an ancestor’s theme, and follow it as it changes', async () => {
    const { holder, room } = styled('<main data-fk-theme="midnight"><poker-table></poker-table></main>');
    await expect.poll(room).toBe(MIDNIGHT);
    holder.querySelector('main').removeAttribute('data-fk-theme');
    await expect.poll(room).toBe(CLASSIC);
  });

  test('on an ancestor are inherited, unless the element names a theme', async () => {
    await expect.poll(styled('<main class="mine"><poker-table></poker-table></main>').room).toBe(RED);
    await expect
      .poll(styled('<main class="mine"><poker-table theme="midnight"></poker-table></main>').room)
      .toBe(MIDNIGHT);
  });

  test('follow the config’s theme before the attribute’s', async () => {
    await expect
      .poll(styled('<poker-table theme="midnight"></poker-table>', { theme: 'classic' }).room)
      .toBe(CLASSIC);
  });
});

test('an attribute that is nearly one of the kit’s is reported, and others are left alone', async () => {
  const onError = vi.fn();
  add('<poker-table id="a" class="b" title="c" slot="d" bigblind="50"></poker-table>').element.config = {
    onError,
  };
  await expect
    .poll(() => onError.mock.calls.flat())
    .toMatchObject([{ message: expect.stringContaining('"big-blind"?') }]);
});

test('a hand is played under a strict content security policy, with a config property and DOM events', async () => {
  const violations = [];
  document.addEventListener('securitypolicyviolation', ({ violatedDirective }) =>
    violations.push(violatedDirective),
  );
  // The test runner's own socket and scripts aside, nothing at all is allowed.
  const policy = "default-src 'none'; connect-src 'self' ws:; script-src 'self'";
  document.head.append(
    Object.assign(document.createElement('meta'), { httpEquiv: 'Content-Security-Policy', content: policy }),
  );

  const { holder, element, find } = add('<poker-table timer-human="same"></poker-table>');
  const clock = createManualClock();
  const heard = [];
  const onHandComplete = vi.fn();
  element.config = { clock, seats: ['human', caller], beforeHand: () => ({ button: 0 }), onHandComplete };
  holder.addEventListener('poker-action', ({ detail }) => heard.push({ action: detail.action }));
  holder.addEventListener('poker-hand-complete', ({ detail }) => heard.push({ net: detail.players[0].net }));
  await expect.poll(() => find('[data-status=playing]')).toBeTruthy();
  await clock.advance(3000);
  await expect.poll(() => find('.fk-timer')?.offsetWidth).toBeGreaterThan(20);

  holder.append(element);
  await page.getByRole('button', { name: 'Fold' }).click();
  await clock.advanceUntil(() => heard.length === 2);
  expect(heard).toEqual([{ action: 'fold' }, { net: -5 }]);
  expect(onHandComplete).toHaveBeenCalledTimes(1);
  expect(violations).toEqual([]);

  element.remove();
  await expect.poll(clock.pending).toBe(0);
  holder.innerHTML = '<p style="color: red"></p>';
  await expect.poll(() => violations).toEqual(['style-src-attr']);
});

test('a bad attribute is named in place', async () => {
  const { find } = add('<poker-table stack="lots"></poker-table>');
  await expect.poll(() => find('[role=alert]')?.textContent).toMatch(/stack must be .* "lots"/);
});
