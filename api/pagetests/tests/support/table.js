import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';

/** The table page, worked as a GM works it: by the names of its controls. */
export class Table {
  constructor(page) {
    this.page = page;
    this.turn = page.getByRole('region', { name: 'Turn', exact: true });
    this.up = this.turn.getByRole('heading');
    this.odds = page.getByRole('group', { name: 'Odds' });
    this.lines = page.locator('.lines > li');
    this.latest = this.lines.first();
    this.dialog = page.getByRole('dialog');
  }

  button = (name) => this.page.getByRole('button', { name, exact: true });
  card = (name) => this.page.getByRole('listitem', { name, exact: true });
  field = (name, within = this.page) => within.getByLabel(name, { exact: true });
  option = (name) => this.turn.getByRole('radio', { name, exact: true });
  clipboard = () => this.page.evaluate(() => navigator.clipboard.readText());

  /** Waits for the page to have its answers from the service. */
  settled = () => expect(this.page.locator('[aria-busy="true"]')).toHaveCount(0);

  expectPool = (name, pool, amount) =>
    expect(this.card(name).getByRole('meter', { name: pool })).toHaveAttribute('aria-valuenow', String(amount));

  async start(scene, url = '/') {
    await this.page.goto(url);
    await this.page.getByRole('button', { name: scene }).click();
    await expect(this.up).toBeVisible();
    await this.settled();
  }

  async choose(name) {
    await this.option(name).check();
    await this.settled();
  }

  async unfold(text, within = this.page) {
    const summary = within.locator('summary').getByText(text, { exact: true });
    if (!(await summary.evaluate((element) => element.parentElement.open))) await summary.click();
  }

  /** Fills in fields by their labels. */
  async set(values, within = this.turn) {
    for (const [name, value] of Object.entries(values)) {
      const field = this.field(name, within).first();
      if (typeof value === 'boolean') await field.setChecked(value);
      else if (await field.evaluate((element) => element.tagName === 'SELECT'))
        await field.selectOption({ label: value });
      else await field.fill(String(value));
    }
    await this.settled();
  }

  /** Types in dice, by the names of their rolls. */
  async throw(dice) {
    await this.unfold('Type in thrown dice');
    for (const [roll, faces] of Object.entries(dice))
      await this.turn.getByRole('textbox', { name: new RegExp(`^${roll}( \\(|$)`) }).fill(String(faces));
  }

  send = () => this.turn.locator('button.primary').click();

  /** Does something that must add one line to the log. */
  async logged(work) {
    const count = await this.lines.count();
    await work();
    await expect(this.lines).toHaveCount(count + 1);
    await this.settled();
  }

  async roll(dice) {
    if (dice) await this.throw(dice);
    await this.logged(this.send);
  }

  /** Takes an action of the actor's, or one of the GM's. */
  async take(action, values = {}, dice = undefined) {
    if ((await this.option(action).count()) === 0) await this.unfold('GM, at any time');
    await this.choose(action);
    await this.set(values);
    await this.roll(dice);
  }

  async edit(name, values) {
    await this.button(`Edit ${name}`).click();
    await this.unfold('More', this.dialog);
    await this.set(values, this.dialog);
    await this.confirm('Save');
  }

  async confirm(name) {
    await this.logged(() => this.dialog.getByRole('button', { name, exact: true }).click());
    await expect(this.dialog).toHaveCount(0);
  }

  async copied(button) {
    await this.page.evaluate(() => navigator.clipboard.writeText(''));
    await button.click();
    await expect.poll(this.clipboard).not.toBe('');
    return this.clipboard();
  }

  async save() {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.button('Save').click()]);
    return readFile(await download.path(), 'utf8');
  }

  async open(name, content) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.button('Open').click()]);
    await chooser.setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(content) });
  }
}
