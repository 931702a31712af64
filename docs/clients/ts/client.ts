import assert from "node:assert/strict";
import createClient from "openapi-fetch";
import { setting } from "../setting.js";
import type { components, paths } from "./referee.js";

export type Schemas = components["schemas"];

// The second parameter keeps the text/plain form of an answer out of `data`'s type.
export const referee = createClient<paths, `application/${string}`>({
  baseUrl: setting("TOKEN_URL"),
  headers: { Authorization: `Bearer ${setting("TOKEN")}` },
});

/** Returns the data of a call that must succeed. */
export async function ok<T>(call: Promise<{ data?: T; error?: Schemas["Problem"] }>): Promise<T> {
  const { data, error } = await call;
  assert(data, error?.detail);
  return data;
}

/** Returns who is up in a fight of two, and their foe. */
export function duellists(fight: Schemas["FadedEncounterResult"] | Schemas["EnviousEncounterResult"]) {
  const actor = fight.turn.actors[0]?.id;
  const target = fight.encounter.combatants.find(({ id }) => id !== actor)?.id;
  assert(actor && target);
  assert(fight.encounter.step < 100, "the fight should be over by now");
  return { actor, target };
}
