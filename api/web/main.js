// The table page: a client of Referee's public API, which settles every rule.

import { restoreTheme } from './views/theme.js';

restoreTheme();
// The players' screen loads nothing that reads the stored fight or calls the service.
await (new URLSearchParams(location.search).has('players') ? import('./players/screen.js') : import('./table/page.js'));
