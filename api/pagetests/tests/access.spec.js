import { NARROW as PHONE, expectAccessible } from './support/access.js';
import { AMBUSH, DUEL, RIN_HITS, TOWER, expect, test } from './support/fixtures.js';
import { Table } from './support/table.js';
import { AOI, AOI_HITS, HOLLOW } from './support/sheets.js';

const DESKTOP = { width: 1440, height: 900 };
const FADED = { game: 'Faded', scene: TOWER, move: 'Katana', dice: RIN_HITS };
const ENVIOUS = { game: 'Envious', scene: AMBUSH, move: 'Longbow', dice: { Check: '2 3', Damage: '6 4' } };

for (const [colorScheme, viewport, { game, scene, move, dice }] of [
  ['light', DESKTOP, FADED],
  ['dark', PHONE, ENVIOUS],
]) {
  test(`every screen is accessible at ${viewport.width} px in ${colorScheme}`, async ({ table, page }) => {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    await page.goto('/');
    await expect(page.getByRole('button', { name: scene })).toBeVisible();
    await expect(page.getByRole('contentinfo')).toContainText(/Faded.*Envious.*Referee is unofficial/s);
    await expectAccessible(table);

    await page.getByRole('button', { name: scene }).click();
    await table.choose(move);
    await table.roll(dice);
    await table.latest.locator('summary').click();
    await table.unfold('GM, at any time');
    await expectAccessible(table);

    const dialogs = {
      Library: () => table.button('One more Old Tetsu').or(table.button('One more Goblin')).click(),
      'Who wins?': () => expect(table.dialog).toContainText('Played'),
      Balance: async () => {
        await table.unfold('Number of fights, and tactics');
        await table.set({ Runs: 10 }, table.dialog);
        await table.button('Draw the curve').click();
        await expect(table.dialog.getByRole('group', { name: 'Shrewd play' })).toBeVisible();
      },
      Rulings: () => {},
      Rules: () => {},
    };
    for (const [name, use] of Object.entries(dialogs)) {
      await table.tool(name);
      await use();
      await expectAccessible(table);
      await page.keyboard.press('Escape');
    }
    const screen = new Table(await page.context().newPage());
    await screen.page.setViewportSize(viewport);
    await screen.page.emulateMedia({ colorScheme });
    await screen.page.goto(`/?players=${await page.locator('.card.side-0 .about span').first().textContent()}`);
    await expect(screen.names).toHaveCount(5);
    await expectAccessible(screen);
    await screen.page.close();

    await table.tool('Report');
    await expectAccessible(table);
    await table.button('Back to the fight').click();
    await table.prepare(game);
    await table.source('From the library');
    await table.button('One of each').first().click();
    await table.confirm('Add to the fight');
    await expectAccessible(table);
    await table.source('New sheet');
    await table.unfold('More', table.dialog);
    await table.button('Add technique').click();
    await table.button('Add to the fight').click();
    await expect(table.field('Name')).toBeFocused();
    await expectAccessible(table);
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
  await keyboard.press('Enter');
  await expect(table.button('Roll')).toBeFocused();
  do await table.logged(() => keyboard.press('Enter'));
  while (await table.question.isVisible());
  await expect(table.button('Roll')).toBeFocused();
  await expect(page.locator('#announcement')).toContainText('Isamu the Exile is up.');

  await tabTo(
    table.turn.getByRole('group', { name: 'Action', exact: true }).getByRole('radio', { checked: true }),
    'Shift+Tab',
  );
  await tabTo(table.option('Gather kidou'), 'ArrowRight');
  await tabTo(table.button('Gather kidou'));
  await table.logged(() => keyboard.press('Enter'));
  await expect(table.card('Isamu the Exile')).toContainText(/30.*gathered|gathered.*30/i);

  await tabTo(table.button('Edit Rin Kagemori'), 'Shift+Tab');
  await keyboard.press('Enter');
  await tabTo(table.field('Hits', table.dialog));
  await keyboard.type('7');
  await table.logged(() => keyboard.press('Enter'));
  await table.expectPool('Rin Kagemori', 'Hits', 7);
  await expect(table.button('Edit Rin Kagemori')).toBeFocused();
});

test('on a phone, a question and its answers are in view after the roll', async ({ table, page }) => {
  await page.setViewportSize(PHONE);
  await table.start(TOWER);
  await table.choose('Katana');
  await table.choose('Paper Widow');
  await table.declare(RIN_HITS);
  for (const part of [table.turn.getByText('takes 50 damage'), table.decision('Paper Widow')])
    await expect(part).toBeInViewport({ ratio: 1 });
  await expectAccessible(table);
  await table.command.fill('soak 3');
  await table.settled();
  await expectAccessible(table);
});

test('the longest name fits on a phone', async ({ table, page }) => {
  await page.setViewportSize(PHONE);
  await table.fight('faded', [AOI, { ...HOLLOW, name: 'W'.repeat(100), side: 'S'.repeat(100) }]);
  await table.take('Palm', {}, AOI_HITS);
  await table.latest.locator('summary').click();
  await expectAccessible(table);
});

test('the choice of light or dark outlasts a reload, and holds in the reference', async ({ table, page }) => {
  await page.goto('/');
  await table.tool('Light / dark');
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await page.goto('/docs');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await expect(page.locator('#reference')).toHaveCSS('filter', /invert/);
});
