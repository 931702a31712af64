// The API's types as the page sees them: those generated from openapi.yaml, with the games laid over each other.

type Json = string | number | boolean | null | undefined | Json[] | JsonObject;
type JsonObject = { [key: string]: Json };

declare function SwaggerUIBundle(options: Record<string, unknown>): void;

declare namespace Api {
  type Schemas = import('./generated/openapi.js').components['schemas'];

  /** Every game's schema of this name. Only the members that all of them have can be read. */
  type OfAnyGame<Name extends string> = Schemas[`${'Faded' | 'Envious'}${Name}` & keyof Schemas];

  /** An action's other parameters come from forms that are built from the spec. */
  type Action = JsonObject & {
    type: string;
    actor?: string;
    target?: string;
    targets?: string[];
    technique?: string;
    index?: number;
  };
  type Technique = { name: string; action: Action; item?: string; uses?: number; used?: number; then?: Action[] };
  type Effect = OfAnyGame<'Effect'>;
  type Cue = { when: Schemas['When']; say?: string; do?: Action[]; fired?: boolean };

  /** A sheet as the service returns it. Its other fields are known only through the spec. */
  type Sheet = JsonObject & {
    id: string;
    name: string;
    side: string;
    techniques?: Technique[];
    effects?: Effect[];
    cues?: Cue[];
    orders?: JsonObject;
    alias?: string;
    position?: Position;
    unseen?: boolean;
    meta?: Record<string, string>;
  };

  /** The rest of an encounter is the service's own, and is only ever sent back. */
  type Encounter = {
    system: string;
    rulings: JsonObject;
    combatants: Sheet[];
    pending?: { action: Action; fired?: JsonObject };
  };
  type Turn = Pick<OfAnyGame<'Turn'>, 'round' | 'actors' | 'winner'> & Pick<PublicTurn, 'prepared'>;
  type Outcome = Pick<OfAnyGame<'Played'>, 'summary' | 'steps' | 'unused_rolls' | 'blows' | 'public'> & {
    outcome: string;
  };
  type Standing = { turn: Turn; encounter: Encounter; board: BoardEntry[]; seed: string; public?: Public };
  type Result = Outcome & Standing & { action?: Action; warnings?: Warning[] };
  type Played = Standing & { results: (Outcome & { action: Action })[]; stopped: Schemas['Stopped'] };
  type ScriptEntry = { action?: Action; command?: string; rolls?: Json };
  type Option = Omit<Schemas['Option'], 'action'> & { action: Action };
  type Commands = Schemas['Commands'];
  type Menu = Omit<Schemas['Menu'], 'options' | 'action'> & { options: Option[] };
  type Imported = { sheets: Sheet[]; ignored: Schemas['Ignored'] };

  type ActionInfo = Schemas['ActionInfo'];
  type Balance = Schemas['Balance'];
  type BoardEntry = Schemas['Standing'];
  type BoardPool = Schemas['Gauge'];
  type Choice = Schemas['Choice'];
  type Distribution = Schemas['Distribution'];
  type Fault = Schemas['Fault'];
  type FromRelay = Schemas['FromRelay'];
  type Odds = Schemas['Odds'];
  type OptionOdds = Schemas['OptionOdds'];
  type Pool = Schemas['Pool'];
  type Position = Schemas['Position'];
  type Problem = Schemas['Problem'];
  type Public = Schemas['Public'];
  type PublicTurn = Schemas['PublicTurn'];
  type Question = Schemas['Question'];
  type Roll = Schemas['Roll'];
  type Room = Schemas['Room'];
  type Rulebook = Schemas['Rulebook'];
  type Simulation = Schemas['Simulation'];
  type Step = Schemas['Step'];
  type Systems = Schemas['Systems'];
  type ToRelay = Schemas['ToRelay'];
  type Warning = Schemas['Warning'];

  /** The parts of the OpenAPI document that the page reads. */
  type Spec = {
    paths: Record<string, { post?: { requestBody?: Body; responses: Record<number, Body> } }>;
    components: { schemas: Record<string, Schema> };
  };
  type Body = { content?: Record<string, { schema: Schema }> };

  /** `name` is the component that a schema came from, and `folded` what a form calls its advanced members. */
  type Schema = {
    $ref?: string;
    name?: string;
    folded?: string;
    type?: string;
    title?: string;
    description?: string;
    default?: Json;
    enum?: string[];
    minimum?: number;
    maximum?: number;
    maxItems?: number;
    maxProperties?: number;
    items?: Schema;
    properties?: Record<string, Schema>;
    additionalProperties?: boolean | Schema;
    required?: string[];
    discriminator?: { mapping: Record<string, string> };
    'x-advanced'?: boolean;
    'x-combatant'?: boolean;
    'x-keys'?: string[];
    'x-patches'?: string;
    'x-only-with'?: Record<string, Json[]>;
    'x-scored-in'?: string;
    'x-setbacks'?: string[];
    'x-technique'?: boolean;
  };
}
