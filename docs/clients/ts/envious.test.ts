import assert from "node:assert/strict";
import { test } from "node:test";
import { duellists, ok, referee, type Schemas } from "./client.js";

const mara: Schemas["EnviousSheet"] = { name: "Mara", max_health: 60, dexterity: 5, skills: { brawl: 5 } };
const bram: Schemas["EnviousSheet"] = { name: "Bram", kind: "npc", max_health: 20, dexterity: 4 };

test("Envious: a grab, then a break-free with the sheets that it returned", async () => {
  const rolls = { check: [1, 2] };
  const grab = await ok(referee.POST("/v1/envious/grab", { body: { actor: mara, target: bram, rolls } }));
  assert.deepEqual([grab.outcome, grab.cv, grab.target.grapple?.with], ["grabbed", 10, "Mara"]);

  const body = { actor: grab.target, target: grab.actor, rolls };
  const free = await ok(referee.POST("/v1/envious/break-free", { body }));
  assert.deepEqual([free.outcome, free.actor.grapple], ["broke_free", undefined]);
});

test("Envious: an encounter, with a prepared attack, fought to its end", async () => {
  let fight = await ok(referee.POST("/v1/envious/encounter/start", { body: { combatants: [mara, bram] } }));
  const act = async (action: Schemas["EnviousAction"]) => {
    const body = { encounter: fight.encounter, action, seed: "clients" };
    fight = await ok(referee.POST("/v1/envious/encounter/act", { body }));
  };

  await act({ type: "prepare", actor: "Mara", trigger: "Bram moves", action: { type: "attack" } });
  assert.equal(fight.turn.prepared[0]?.type, "attack");
  await act({ type: "trigger", actor: "Mara", target: "Bram" });
  while (!fight.turn.winner) {
    await act({ type: "attack", ...duellists(fight) });
  }
  assert.equal(fight.turn.winner, "Mara");
});
