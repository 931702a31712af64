// Modal dialogs.

import { button, byId, focusFirst, focusKey, form, freshId, h } from '../lib/dom.js';
import { attempt } from '../forms/faults.js';

/** @import { Child } from '../lib/dom.js' */
/** @import { Field } from '../forms/faults.js' */

/**
 * @param {string} title
 * @param {...(Child | Child[])} children
 */
export function openDialog(title, ...children) {
  const id = freshId();
  const opener = document.activeElement;
  const place = opener?.closest('section, nav');
  /** @type {HTMLDialogElement} */
  const dialog = h(
    'dialog',
    { 'aria-labelledby': id, close },
    h(
      'div',
      { class: 'heading' },
      h('h2', { id }, title),
      button('Close', () => dialog.close(), { class: 'small' }),
    ),
    ...children,
  );
  function close() {
    bringConnectionForward();
    dialog.remove();
    // The button that opened the dialog may have been drawn afresh since.
    if (place && document.activeElement === document.body)
      focusKey(place, opener?.getAttribute('data-key') ?? null, 'main');
  }
  document.body.append(dialog);
  dialog.showModal();
  bringConnectionForward();
  return dialog;
}

/** A dialog covers the page, and a request for the token must not cost the GM what they have typed in it. */
function bringConnectionForward() {
  const heading = [...document.querySelectorAll('dialog[open] > .heading')].at(-1);
  if (heading) heading.after(byId('connection'));
  else byId('notice').before(byId('connection'));
}

/**
 * A dialog that closes when one of its buttons has done its work, and otherwise shows why not.
 * @param {string} title
 * @param {Child[]} content
 * @param {() => Record<string, Field | undefined>} fields by the JSON pointer of what each supplies
 * @param {{text: string, work: () => Promise<unknown>}[]} choices the first is what Enter does
 * @param {Child[]} [extra] goes beside the buttons
 */
export function formDialog(title, content, fields, [main, ...others], extra) {
  const refusals = h('div');
  /** @param {() => Promise<unknown>} work */
  async function run(work) {
    if (dialog.ariaBusy === 'true') return;
    dialog.ariaBusy = 'true';
    const done = await attempt(dialog, fields(), refusals, work).finally(() => (dialog.ariaBusy = 'false'));
    if (done) dialog.close();
  }
  const dialog = openDialog(
    title,
    form(
      () => run(main.work),
      {},
      content,
      h(
        'div',
        { class: 'dialog-foot' },
        refusals,
        h(
          'div',
          { class: 'buttons' },
          h('button', { class: 'primary' }, main.text),
          others.map(({ text, work }) => button(text, () => run(work))),
          extra,
        ),
      ),
    ),
  );
  focusFirst(dialog);
  return dialog;
}
