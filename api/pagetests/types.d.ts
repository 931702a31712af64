// The API's types as the page sees them: those generated from openapi.yaml, with the two games laid over each other.

type Json = string | number | boolean | undefined | Json[] | JsonObject;
type JsonObject = { [key: string]: Json };

declare function SwaggerUIBundle(options: Record<string, unknown>): void;

declare namespace Api {
  type Schemas = import('./generated/openapi.js').components['schemas'];

  /** What either game may hold: a member that only one has is optional. */
  type Either<A, B> = { [K in keyof A & keyof B]: A[K] | B[K] } & Partial<Omit<A, keyof B> & Omit<B, keyof A>>;
  type Shared<Name extends string> = Either<
    Schemas[`Faded${Name}` & keyof Schemas],
    Schemas[`Envious${Name}` & keyof Schemas]
  >;

  /** A sheet as the service returns it. */
  type Sheet = Partial<Shared<'Sheet'>> & { id: string; name: string; side: string };
  type Turn = Shared<'Turn'>;
  type Encounter = Omit<Shared<'Encounter'>, 'combatants'> & { combatants: Sheet[] };
  type Result = Omit<Shared<'EncounterResult'>, 'turn' | 'encounter'> & { turn: Turn; encounter: Encounter };

  /** An action's other parameters come from forms that are built from the spec. */
  type Action = JsonObject & {
    type: string;
    actor?: string;
    target?: string;
    targets?: string[];
    abort?: { by: string; maneuver?: string };
  };

  type ActionInfo = Schemas['ActionInfo'];
  type Distribution = Schemas['Distribution'];
  type Odds = Schemas['Odds'];
  type Pool = Schemas['Pool'];
  type Problem = Schemas['Problem'];
  type Roll = Schemas['Roll'];
  type Rulebook = Schemas['Rulebook'];
  type Simulation = Schemas['Simulation'];
  type Step = Schemas['Step'];
  type Systems = Schemas['Systems'];

  /** The part of an OpenAPI schema that the page reads. `name` is the component that it came from. */
  type Schema = {
    $ref?: string;
    name?: string;
    type?: string;
    title?: string;
    description?: string;
    default?: Json;
    enum?: string[];
    minimum?: number;
    maximum?: number;
    maxItems?: number;
    items?: Schema;
    properties?: Record<string, Schema>;
    required?: string[];
    discriminator?: { mapping: Record<string, string> };
    'x-advanced'?: boolean;
  };
}
