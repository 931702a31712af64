import axe from 'axe-core';
import { AMBUSH, DUEL, RIN_HITS, TOWER, expect, test } from './support/fixtures.js';

async function expectAccessible(table) {
  await table.settled();
  const { page } = table;
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false, resultTypes: ['violations'] }));
  expect(
    violations.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`)),
  ).toEqual([]);
  const overflowing = () =>
    [document.documentElement, ...document.querySelectorAll('dialog')].some((box) => box.scrollWidth > box.clientWidth);
  expect(await page.evaluate(overflowing), 'nothing scrolls sideways').toBe(false);
}

const DESKTOP = { width: 1440, height: 900 };
const PHONE = { width: 360, height: 740 };
const FADED = { scene: TOWER, dice: RIN_HITS };
const ENVIOUS = { scene: AMBUSH, dice: { Check: '2 3', Damage: '6 4' } };

for (const [colorScheme, viewport, { scene, dice }] of [
  ['light', DESKTOP, FADED],
  ['dark', DESKTOP, ENVIOUS],
  ['light', PHONE, ENVIOUS],
  ['dark', PHONE, FADED],
]) {
  test(`axe finds nothing at ${viewport.width} px in ${colorScheme}`, async ({ table, page }) => {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    await page.goto('/');
    await expect(page.getByRole('button', { name: scene })).toBeVisible();
    await expect(page.getByRole('contentinfo')).toContainText(/Faded.*Envious.*Referee is unofficial/s);
    await expectAccessible(table);

    await table.start(scene);
    await table.roll(dice);
    await table.latest.locator('summary').click();
    await expectAccessible(table);

    for (const name of ['Add a combatant', 'Who wins?', 'Rulings', 'Rules']) {
      if (!(await table.button(name).isVisible())) await table.button('Menu').click();
      await table.button(name).click();
      if (name === 'Who wins?') await expect(table.dialog).toContainText('Played');
      if (name === 'Add a combatant') {
        await table.unfold('More', table.dialog);
        await table.button('Add to the fight').click();
        await expect(table.field('Name')).toBeFocused();
      }
      await expectAccessible(table);
      await page.keyboard.press('Escape');
    }
  });
}

test('a fight is run by keyboard alone', async ({ table, page }) => {
  const { keyboard } = page;
  async function tabTo(control, key = 'Tab') {
    for (
      let presses = 0;
      presses < 60 && !(await control.evaluate((element) => element === document.activeElement));
      presses++
    )
      await keyboard.press(key);
    await expect(control).toBeFocused();
  }
  await page.goto('/');
  await tabTo(page.getByRole('button', { name: DUEL }));
  await table.logged(() => keyboard.press('Enter'));
  await expect(table.button('Roll')).toBeFocused();
  await table.logged(() => keyboard.press('Enter'));
  await expect(table.button('Roll')).toBeFocused();
  await expect(page.getByRole('status')).toContainText('Isamu the Exile is up.');

  await tabTo(table.option('Attack'), 'Shift+Tab');
  await keyboard.press('ArrowRight');
  await keyboard.press('ArrowRight');
  await tabTo(table.button('Gather kidou'));
  await table.logged(() => keyboard.press('Enter'));
  await expect(table.card('Isamu the Exile')).toContainText('30 gathered');

  await tabTo(table.button('Edit Rin Kagemori'), 'Shift+Tab');
  await keyboard.press('Enter');
  await tabTo(table.field('Hits', table.dialog));
  await keyboard.type('7');
  await table.logged(() => keyboard.press('Enter'));
  await table.expectPool('Rin Kagemori', 'Hits', 7);
  await expect(table.button('Edit Rin Kagemori')).toBeFocused();
});

test('on a phone, a result and the decision that it opens are in view after the roll', async ({ table, page }) => {
  await page.setViewportSize(PHONE);
  await table.start(TOWER);
  await table.roll(RIN_HITS);
  await expect(table.turn.getByText('for 50 damage')).toBeInViewport();
  const [masthead, decision] = await Promise.all(
    [page.getByRole('banner'), page.getByRole('form', { name: 'Paper Widow decides' })].map((part) =>
      part.boundingBox(),
    ),
  );
  expect(decision.y).toBeGreaterThanOrEqual(masthead.height);
  expect(decision.y + decision.height).toBeLessThan(PHONE.height);
});

test('the longest name fits on a phone', async ({ table, page }) => {
  await page.setViewportSize(PHONE);
  await table.start(DUEL);
  await table.edit('Isamu the Exile', { Name: 'W'.repeat(100), Side: 'S'.repeat(100) });
  await table.roll(RIN_HITS);
  await table.latest.locator('summary').click();
  await expectAccessible(table);
});

test('the choice of light or dark outlasts a reload', async ({ table, page }) => {
  await page.goto('/');
  await table.button('Light / dark').click();
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
});
