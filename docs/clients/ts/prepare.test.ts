import assert from "node:assert/strict";
import { test } from "node:test";
import { ok, referee, type Schemas } from "./client.js";

const table = `Name,Side,HP,Defence,Dex,Strength,Brawl,Athletics,Weapon,Notes
Wren,Party,24,6,5,5,4,4,close,Scout
Goblin,Raiders,6,3,3,3,3,3,close,
`;

test("a spreadsheet becomes a balanced fight, which Referee advises on and plays", async () => {
  const { sheets: combatants, ignored } = await ok(
    referee.POST("/v1/envious/sheets/import", {
      body: table as never, // this client's types know only the JSON bodies
      bodySerializer: String,
      headers: { "Content-Type": "text/csv" },
    }),
  );
  assert.deepEqual([combatants.length, ignored], [2, ["Notes"]]);

  const trials = { runs: 100, seed: "clients" };
  const vary: Schemas["Vary"] = { id: "Goblin", copies: { from: 1, to: 6 } };
  const { points } = await ok(
    referee.POST("/v1/envious/balance", { body: { combatants, side: "Party", vary, ...trials } }),
  );
  assert.equal(points.length, 6);
  assert((points[0]?.win ?? 0) > (points[5]?.win ?? 1), "one goblin should be easier than six");

  const { encounter } = await ok(referee.POST("/v1/envious/encounter/start", { body: { combatants } }));
  const menu = await ok(
    referee.POST("/v1/envious/encounter/options", { body: { encounter, advise: true, ...trials } }),
  );
  assert((menu.options[menu.suggested ?? -1]?.win ?? 0) > 0.5);
  const forecast = await ok(
    referee.POST("/v1/envious/simulate", { body: { encounter, include: ["facts"], ...trials } }),
  );
  assert(forecast.combatants[0]?.fought_with);

  const auto = ["Party", "Raiders"];
  const played = await ok(referee.POST("/v1/envious/encounter/play", { body: { encounter, auto } }));
  assert.equal(played.stopped, "winner");
  const script = played.results.map(({ action }) => ({ action }));
  const again = await ok(
    referee.POST("/v1/envious/encounter/play", { body: { encounter, script, seed: played.seed } }),
  );
  assert.deepEqual(again.encounter, played.encounter);
});
