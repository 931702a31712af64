import assert from "node:assert/strict";
import { test } from "node:test";
import { ok, referee, type Schemas } from "./client.js";

const aoi: Schemas["FadedSheet"] = {
  name: "Aoi",
  side: "party",
  max_hits: 120,
  physical: 4,
  skills: { zanjutsu: 30, weapon: 6, hohou: 12 },
  techniques: [{ name: "Katana", action: { type: "attack", kind: "melee_weapon" } }],
  meta: { token: "7f3a" },
};
const hollow: Schemas["FadedSheet"] = { name: "Hollow", side: "hollows", max_hits: 90, max_reiatsu: 50, defense: 12 };

test("a turn from the menu, a decision after the roll, and what the players may see", async () => {
  const { encounter } = await ok(referee.POST("/v1/faded/encounter/start", { body: { combatants: [aoi, hollow] } }));
  const menu = await ok(referee.POST("/v1/faded/encounter/options", { body: { encounter } }));
  const option = menu.options.find(({ action }) => action.technique === "Katana");
  assert(option?.allowed);
  assert.equal(option.odds?.victims[0]?.id, "Hollow");

  // An option that `needs` nothing is a whole action.
  const body: Schemas["FadedActRequest"] = {
    encounter,
    action: option.action as Schemas["FadedAction"],
    rolls: { attack: 80, defense: 20, damage: 42 },
    include: ["facts", "changes", "board", "choices"],
    audience: "party",
  };
  const hit = await ok(referee.POST("/v1/faded/encounter/act", { body }));
  assert.deepEqual(hit.changes, [{ id: "Hollow", field: "hits", from: 90, to: 60 }]);
  assert(hit.steps.some(({ event, subject }) => event === "damage_taken" && subject === "Hollow"));
  assert.deepEqual([hit.choices?.[0]?.field, hit.choices?.[0]?.max], ["absorb", 30]);

  const decide = { Hollow: { absorb: 20 } };
  const soaked = await ok(referee.POST("/v1/faded/encounter/act", { body: { ...body, seed: hit.seed, decide } }));
  assert.deepEqual(soaked.blows, [{ id: "Hollow", damage: 30, soaked: 20 }]);
  assert.equal(soaked.board?.[1]?.pools?.[0]?.value, 80);
  assert.deepEqual([soaked.public?.board?.[1]?.band, soaked.public?.board?.[1]?.pools], ["hurt", undefined]);
  assert.deepEqual(soaked.encounter.combatants[0]?.meta, { token: "7f3a" });
});

test("a script of a move on the map and the GM's tools", async () => {
  const mara: Schemas["EnviousSheet"] = {
    name: "Mara",
    max_health: 10,
    dexterity: 4,
    speed: 6,
    position: { x: 0, y: 0 },
  };
  const bram: Schemas["EnviousSheet"] = { name: "Bram", max_health: 8, position: { x: 10, y: 0 } };
  const { encounter } = await ok(referee.POST("/v1/envious/encounter/start", { body: { combatants: [mara, bram] } }));
  const script: Schemas["EnviousScriptEntry"][] = [
    { action: { type: "move", actor: "Mara", toward: "Bram" } },
    { action: { type: "edit", target: "Bram", sheet: { ...bram, max_health: 12 } } },
    { action: { type: "damage", targets: ["Mara", "Bram"], amount: 5 } },
    { action: { type: "restore", target: "Mara", amount: 2 } },
  ];
  const played = await ok(referee.POST("/v1/envious/encounter/play", { body: { encounter, script } }));
  assert.deepEqual(
    played.encounter.combatants.map(({ health, position }) => [health, position?.x]),
    [
      [7, 6],
      [7, 10],
    ],
  );

  script.push({ action: { type: "grab", actor: "Mara", target: "Bram" } });
  const { error } = await referee.POST("/v1/envious/encounter/play", { body: { encounter, script } });
  assert.deepEqual([error?.code, error?.index], ["out_of_range", 4]);
});
