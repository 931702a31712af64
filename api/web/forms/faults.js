// Puts what the service refuses beside the field at fault.

import { freshId, h, prose } from '../lib/dom.js';
import { Failure } from '../service/client.js';
import { placeOf, sentence } from './wording.js';

/**
 * @typedef {object} Field A part of a form.
 * @property {HTMLElement} element
 * @property {() => Json} read undefined where the request should leave it out
 * @property {(key: string) => Field | undefined} [part] the field of one of its members or entries
 * @property {{element: HTMLElement, detail: string}} [onlyFault] where it can be wrong in one way only, where and how
 */

/** @param {Element} root */
export function clearFaults(root) {
  for (const fault of root.querySelectorAll('.fault')) fault.remove();
  for (const control of root.querySelectorAll('[aria-invalid]')) {
    control.removeAttribute('aria-invalid');
    control.removeAttribute('aria-errormessage');
  }
}

/**
 * @param {Failure} failure
 * @param {Record<string, Field | undefined>} fields by the JSON pointer of what each supplies
 * @param {Element} elsewhere takes whatever belongs to no field
 */
export function showFaults(failure, fields, elsewhere) {
  for (const { pointer, detail: told } of failure.problem?.errors ?? [{ pointer: '', detail: failure.message }]) {
    const field = fieldAt(fields, pointer);
    const { element, detail } = field?.onlyFault ?? { element: field?.element, detail: told };
    const name = element?.querySelector(':scope > label, :scope > legend')?.textContent;
    const message = fault(sentence(name ?? placeOf(pointer, failure.sent), detail, failure.sent, Boolean(name)));
    if (element) blame(element, message);
    else elsewhere.append(message);
  }
}

/**
 * Does the work of a form, and shows any failure in it.
 * @param {Element} root
 * @param {Record<string, Field | undefined>} fields
 * @param {Element} elsewhere
 * @param {() => Promise<unknown>} work
 * @returns {Promise<boolean>} whether it succeeded
 */
export async function attempt(root, fields, elsewhere, work) {
  clearFaults(root);
  try {
    await work();
    return true;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    clearFaults(root);
    showFaults(error, fields, elsewhere);
    const control = root.querySelector('[aria-invalid]');
    if (control instanceof HTMLElement) control.focus();
    else root.querySelector('.fault')?.scrollIntoView({ block: 'nearest' });
    return false;
  }
}

/**
 * The deepest field on the way to a pointer.
 * @param {Record<string, Field | undefined>} fields
 * @param {string} pointer
 */
function fieldAt(fields, pointer) {
  const prefix = Object.keys(fields).find((prefix) => fields[prefix] && `${pointer}/`.startsWith(`${prefix}/`));
  if (prefix === undefined || !pointer) return undefined;
  let field = fields[prefix];
  for (const key of pointer.slice(prefix.length).split('/').slice(1)) {
    const part = field?.part?.(key.replaceAll('~1', '/').replaceAll('~0', '~'));
    if (!part) break;
    field = part;
  }
  return field;
}

/**
 * @param {HTMLElement} element
 * @param {HTMLElement} message
 */
function blame(element, message) {
  element.append(message);
  const control = element.querySelector(':scope > input, :scope > select');
  control?.setAttribute('aria-invalid', 'true');
  control?.setAttribute('aria-errormessage', message.id);
  for (let fold = element.closest('details'); fold; fold = fold.parentElement?.closest('details') ?? null)
    fold.open = true;
}

/** @param {string} detail */
const fault = (detail) => h('p', { class: 'fault', role: 'alert', id: freshId() }, prose(detail));
