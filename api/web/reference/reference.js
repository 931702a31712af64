// Starts Swagger UI on this server's own contract.

import { restoreTheme } from '../views/theme.js';

restoreTheme();
SwaggerUIBundle({
  url: 'openapi.json',
  dom_id: '#reference',
  validatorUrl: null,
  deepLinking: true,
  tryItOutEnabled: true,
  displayRequestDuration: true,
  defaultModelsExpandDepth: -1,
});
