import assert from "node:assert/strict";
import { test } from "node:test";
import { duellists, ok, referee, type Schemas } from "./client.js";

const aoi: Schemas["FadedSheet"] = { name: "Aoi", max_hits: 120, physical: 4, skills: { hakuda: 30, fighting: 6 } };
const hollow: Schemas["FadedSheet"] = { name: "Hollow", max_hits: 40, physical: 1 };

test("Faded: a grab, then a break-free with the sheets that it returned", async () => {
  const grab = await ok(
    referee.POST("/v1/faded/grab", {
      body: { actor: aoi, target: hollow, resist: false, rolls: { attack: 90, defense: [5] } },
    }),
  );
  assert.equal(grab.outcome, "grabbed");
  assert.deepEqual(grab.target.grapple, { role: "held", grip: "grab", with: "Aoi" });

  const free = await ok(
    referee.POST("/v1/faded/break-free", {
      body: { actor: grab.target, target: grab.actor, rolls: { escape: 95, keep_hold: 2 } },
    }),
  );
  assert.equal(free.outcome, "broke_free");

  const { error } = await referee.POST("/v1/faded/break-free", { body: { actor: free.actor, target: free.target } });
  assert.equal(error?.code, "not_grappling");
});

test("Faded: an encounter, fought to its end", async () => {
  let fight = await ok(referee.POST("/v1/faded/encounter/start", { body: { combatants: [aoi, hollow] } }));
  while (!fight.turn.winner) {
    const action: Schemas["FadedAction"] = { type: "attack", ...duellists(fight) };
    const body = { encounter: fight.encounter, action, seed: "clients" };
    fight = await ok(referee.POST("/v1/faded/encounter/act", { body }));
  }
  assert.equal(fight.turn.winner, "Aoi");
  assert.equal(fight.encounter.combatants[1]?.state, "knocked_out");
});

test("Faded: what the types forbid, the service refuses", async () => {
  const { error } = await referee.POST("/v1/faded/grapple", {
    // @ts-expect-error: there is no such maneuver
    body: { actor: aoi, target: hollow, maneuver: "suplex" },
  });
  assert.equal(error?.errors?.[0]?.pointer, "/maneuver");
});
