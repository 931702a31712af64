// The fight and the library of this browser, which every part of the table page works on.

import { browserStore } from '../lib/store.js';
import { Fight } from '../fight/fight.js';
import { Library } from '../fight/library.js';

export const fight = new Fight(browserStore('referee.fight'));
export const library = new Library(browserStore('referee.library'));
