import assert from "node:assert/strict";
import { test } from "node:test";
import { draw, verifyRolls } from "../verify-rolls.js";
import { fadedHit, guard, hollow, striker } from "./fixtures.js";
import { post, startReferee } from "./service.js";

const url = await startReferee();
const attack = (changes) => post(url, "faded/attack", { actor: { ...striker, name: "Aoi" }, target: { ...hollow, name: "Hollow" }, ...changes });

test("draws the die that the manual works out", () => {
  assert.deepEqual(draw("a:attack", 1, 100), [43]);
});

test("vouches for dice from any seed, the service's own included", async () => {
  for (const seed of [undefined, "a", "a:0:b", "種 🎲"]) {
    const { right, wrong } = verifyRolls(await attack({ seed }));
    assert.deepEqual([right.slice(0, 2), wrong], [["attack", "defense"], []]);
  }
});

test("follows a pool over many blocks, and sets aside dice from the table", async () => {
  const result = await attack({ ...fadedHit, actor: { ...striker, name: "Aoi", physical: 1000 } });
  assert.deepEqual(verifyRolls(result), { right: ["damage"], wrong: [], supplied: ["attack", "defense"] });
});

test("catches a changed face, sum or seed", async () => {
  const damage = (result) => result.steps.find((step) => step.roll?.name === "damage").roll;
  const forgeries = [(r) => damage(r).faces.sort(), (r) => damage(r).sum++, (r) => delete damage(r).faces, (r) => (r.seed = "other")];
  for (const forge of forgeries) {
    const result = await attack(fadedHit);
    forge(result);
    assert.deepEqual(verifyRolls(result).wrong, ["damage"]);
  }
});

for (const [system, sheet] of [["faded", { ...striker, max_hits: 900 }], ["envious", { ...guard, max_health: 900, dexterity: 8 }]]) {
  test(`vouches for every step of a fight in ${system}`, async () => {
    const combatants = ["A", "B"].map((name) => ({ ...sheet, name }));
    let result = await post(url, `${system}/encounter/start`, { combatants, seed: "fight" });
    for (let step = 0; step < 12; step++) {
      const { right, wrong } = verifyRolls(result);
      assert.deepEqual(wrong, []);
      // The twins tie, which Envious settles with dice at the start.
      if (step > 0 || system === "envious") assert.notDeepEqual(right, [], `step ${step}`);
      const actor = result.turn.actors[0].id;
      const action = { type: "attack", actor, target: actor === "A" ? "B" : "A" };
      result = await post(url, `${system}/encounter/act`, { encounter: result.encounter, action, seed: "fight" });
    }
  });

  test(`vouches for a script in ${system}, from the middle of a fight`, async () => {
    const combatants = ["A", "B"].map((name) => ({ ...sheet, name, side: name }));
    const { encounter } = await post(url, `${system}/encounter/start`, { combatants, seed: "fight" });
    const first = await post(url, `${system}/encounter/play`, { encounter, auto: ["A", "B"], seed: "fight" });
    const script = first.results.slice(0, 12).map(({ action }) => ({ action }));
    const early = await post(url, `${system}/encounter/play`, { encounter, script: script.slice(0, 5), seed: "fight" });
    const late = await post(url, `${system}/encounter/play`, { encounter: early.encounter, script: script.slice(5), seed: "fight" });
    for (const answer of [early, late]) {
      assert.deepEqual(verifyRolls(answer).wrong, []);
      assert.notDeepEqual(verifyRolls(answer).right, []);
      assert.notDeepEqual(verifyRolls({ ...answer, results: answer.results.toReversed() }).wrong, []);
    }
  });
}
