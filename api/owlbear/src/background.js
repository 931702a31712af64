// The page that the host keeps open out of sight. Whatever must listen while the popover is shut is here.

import { serveGm } from './gm/background.js';
import { servePlayer } from './player/background.js';
import { startAs } from './start.js';

startAs({ GM: serveGm, PLAYER: servePlayer });
