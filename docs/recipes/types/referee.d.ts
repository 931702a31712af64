/** The parts of openapi.yaml that the recipes read. */
declare namespace Referee {
  interface Sheet {
    id: string;
    name: string;
    side?: string;
    unseen?: boolean;
    techniques?: { name: string }[];
    [field: string]: unknown;
  }

  interface Roll {
    name: string;
    count: number;
    sides: number;
    faces?: number[];
    sum: number;
    source: "random" | "seeded" | "supplied";
  }

  interface Step {
    text: string;
    roll?: Roll;
  }

  /** One entry of a board. A foe has `band` in place of `pools` in `public`. */
  interface Standing {
    name: string;
    up: boolean;
    pools?: { label: string; value: number; max: number }[];
    band?: string;
    conditions: { label: string }[];
  }

  /** What happened, as the GM or as a side is told it. */
  interface Account {
    summary: string;
    steps: Step[];
    board?: Standing[];
  }

  interface Encounter {
    step: number;
  }

  /** The answer of a single action, `encounter/start` or `encounter/act`. */
  interface Result extends Account {
    seed: string;
    public?: Account;
    encounter?: Encounter;
  }

  interface SingleResult extends Result {
    actor: Sheet;
    target?: Sheet;
  }

  /** One action of a script. */
  interface Entry {
    action: { type: string };
    rolls?: Record<string, number | number[]>;
    decide?: Record<string, object>;
  }

  /** The answer of `encounter/play`. */
  interface Replay {
    results: (Account & { action: Entry["action"]; public?: Account })[];
    encounter: Encounter;
    seed: string;
    board?: Standing[];
    public?: Account;
  }

  interface Rulebook {
    actions: { name: string; encounter?: "on_turn" | "any_time" }[];
  }

  interface Problem {
    code: string;
    detail: string;
    errors?: { pointer: string; detail: string }[];
    error_count?: number;
  }
}
