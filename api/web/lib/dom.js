// Builds elements. Strings only ever become text nodes, so no name can become markup.

/** @typedef {Node | string | false | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: Event) => unknown)>} Attributes */

/**
 * A function in `attributes` listens for the event of that name; false and undefined are left out.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') element.addEventListener(name, value);
    else if (value !== false && value !== undefined) element.setAttribute(name, value === true ? '' : String(value));
  }
  fill(element, ...children);
  return element;
}

/**
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat().filter((child) => child !== false && child !== undefined));
}

/**
 * Fills an element afresh, and hands the focus on to whatever now has the same `data-key`.
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function refill(element, ...children) {
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  fill(element, ...children);
  if (focused) focusKey(element, focused.getAttribute('data-key'), 'main');
}

/**
 * Focuses the control with the first of `keys` that is there and enabled.
 * @param {Element} root
 * @param {...(string | null)} keys
 */
export function focusKey(root, ...keys) {
  const controls = keys.map((key) => key && root.querySelector(`[data-key="${CSS.escape(key)}"]:enabled`));
  controls.find((control) => control instanceof HTMLElement)?.focus({ preventScroll: true });
}

/** @param {Element} root */
export function focusFirst(root) {
  const control = root.querySelector('input, select, textarea');
  if (control instanceof HTMLElement) control.focus();
}

/**
 * @param {string} label
 * @param {(event: Event) => unknown} click
 * @param {Attributes} [attributes]
 */
export function button(label, click, attributes = {}) {
  return h('button', { type: 'button', click, ...attributes }, label);
}

/**
 * A form that the page sends itself, once at a time, and that the service checks.
 * @param {() => unknown} send
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 */
export function form(send, attributes, ...children) {
  let sending = false;
  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    if (sending) return;
    sending = true;
    element.classList.add('sending');
    try {
      await send();
    } finally {
      sending = false;
      element.classList.remove('sending');
    }
  }
  const element = h('form', { novalidate: true, submit, keydown: ignoreHeldKey, ...attributes }, ...children);
  return element;
}

/**
 * A key that is held down repeats, and must press a button only once.
 * @param {Event} event
 */
export function ignoreHeldKey(event) {
  if (!(event instanceof KeyboardEvent) || !event.repeat || event.target instanceof HTMLTextAreaElement) return;
  if (event.key === 'Enter') event.preventDefault();
}

/**
 * The next turn's button appears in the same place, and must not take the second click.
 * @param {Event} event
 * @returns {boolean} whether it was such a click
 */
export function ignoreDoubleClick(event) {
  const second = event instanceof MouseEvent && event.detail > 1;
  if (second) event.preventDefault();
  return second;
}

/**
 * Gives the style sheet a share from 0 to 1 to draw.
 * @param {HTMLElement} element
 * @param {number} share
 */
export function sized(element, share) {
  element.style.setProperty('--share', String(share));
  return element;
}

/**
 * Sets the `field_names` in a sentence of the API's as words.
 * @param {string} text
 */
export const prose = (text) => text.split('`').map((part, i) => (i % 2 ? h('i', {}, part.replaceAll('_', ' ')) : part));

/**
 * A radio button or a checkbox in the shape of a pill.
 * @param {Child | Child[]} content
 * @param {Attributes} attributes of the input
 * @param {string} [kind] more classes
 */
export const chip = (content, attributes, kind = '') =>
  h('label', { class: `chip ${kind}` }, h('input', { type: 'radio', ...attributes }), content);

/**
 * @param {string} legend
 * @param {HTMLElement[]} chips
 */
export const chipGroup = (legend, chips) =>
  h('fieldset', {}, h('legend', {}, legend), h('div', { class: 'chips' }, chips));

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

let ids = 0;

export const freshId = () => `id-${++ids}`;
