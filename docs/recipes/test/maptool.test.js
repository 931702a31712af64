import assert from "node:assert/strict";
import { test } from "node:test";
import { duck, enviousHit, fadedHit, guard, hollow, hostileNames, linesOf, overfull, palm, rogue, secrets, striker, sword, worldNames } from "./fixtures.js";
import { runMacro } from "./hosts/maptool.js";
import { readHtml } from "./html.js";
import { post, startBadGateway, startDead, startReferee, startStranger } from "./service.js";

const url = await startReferee();
const aoi = { ...striker, name: "Aoi" };
const foe = { ...hollow, name: "Hollow" };

function map({ actor = aoi, target = foe, ...changes } = {}) {
  const sheets = { 1: JSON.stringify(actor), 2: JSON.stringify(target) };
  return { url, request: fadedHit, impersonated: "1", selected: ["2"], sheets, ...changes };
}

const direct = (actor, target = foe) => post(url, "faded/use", { ...fadedHit, technique: palm.name, audience: "party", actor, target });

async function succeeds(setup) {
  const outcome = await runMacro(setup);
  assert.equal(outcome.self, "");
  assert.ok(outcome.all && outcome.gm);
  return outcome;
}

/** Checks that the macro gives one reader a reason, as text, posts nothing, and changes nothing. */
async function refuses(setup, reason, reader = "self") {
  const outcome = await runMacro(setup);
  assert.match(outcome[reader], reason);
  assert.deepEqual(readHtml(outcome[reader]).tags, []);
  assert.deepEqual([outcome.all, outcome.sheets], ["", setup.sheets]);
  return outcome;
}

test("posts the players' view to all and the rest to the GM, as plain text whatever the name", async () => {
  for (const name of ["Aoi", ...hostileNames, ...worldNames]) {
    const actor = { ...aoi, name };
    const [{ all, gm }, result] = [await succeeds(map({ actor })), await direct(actor)];
    assert.deepEqual(readHtml(all), { tags: ["br"], texts: linesOf({ ...result.public, summary: `Referee: ${result.public.summary}` }) });
    assert.deepEqual(readHtml(gm), { tags: ["br"], texts: linesOf({ ...result, summary: `Referee, to the GM: ${result.summary}` }) });
  }
});

test("a name in guillemets is not taken for a faked roll", async () => {
  const { all } = await succeeds(map({ actor: { ...aoi, name: "Jean «le Loup» &laquo;" } }));
  assert.equal(readHtml(all).texts[1], "Jean ‹le Loup› &laquo; uses Iron palm.");
});

test("posts none of a foe's numbers, whoever acts, and never the seed", async () => {
  for (const setup of [map(), map({ impersonated: "2", selected: ["1"] })]) {
    const { all, gm } = await succeeds(setup);
    assert.doesNotMatch(all, secrets);
    assert.match(gm, secrets);
    assert.doesNotMatch(gm, /recipes/);
  }
});

test("tells only the GM when nobody is on the players' side", async () => {
  const { all, gm, self, sheets } = await runMacro(map({ party: "heroes" }));
  assert.equal(all, "");
  assert.match(gm, /Aoi hits Hollow/);
  assert.match(self, /Only the GM.*heroes/);
  assert.ok(JSON.parse(sheets[2]).hits < hollow.max_hits);
  await succeeds(map({ party: "Party" }));
});

test("sets no variable that could be a campaign's property, or the sheet's", async () => {
  const { variables } = await succeeds(map({ actor: { ...aoi, techniques: [palm, sword] }, pick: 0 }));
  assert.ok(variables.includes("refereePick") && variables.includes("refereeStep"));
  assert.deepEqual(variables.filter((name) => !/^referee(?!sheet$)./i.test(name)), []);
});

test("asks which of several techniques, unless it is told", async () => {
  const actor = { ...aoi, techniques: [{ ...palm, name: "<html>a|b,c##d" }, sword] };
  assert.match((await succeeds(map({ actor, pick: 1 }))).all, /Aoi uses Sword/);
  assert.match((await succeeds(map({ actor, pick: 0 }))).all, /a\|b,c##d/);
  assert.match((await succeeds(map({ actor, request: { technique: "sword" } }))).all, /Aoi uses Sword/);
  const { offered, gm } = await refuses(map({ actor }), /^$/);
  assert.deepEqual([offered, gm], [[" html>a b c  d", "Sword"], ""]);
});

test("a technique or a side that is named by a number stays text", async () => {
  assert.match((await succeeds(map({ actor: { ...aoi, side: "1", techniques: [{ ...palm, name: "66" }] }, party: "1" }))).all, /Aoi uses 66/);
});

test("uses a technique that takes no target", async () => {
  const actor = { ...rogue, name: "Mara", hidden_in: undefined, techniques: [duck] };
  const { sheets } = await succeeds(map({ actor, selected: [], request: enviousHit }));
  assert.equal(JSON.parse(sheets[1]).hidden_in, "the cellar");
});

test("carries damage from one attack to the next, between copies of one token", async () => {
  const { damage } = await direct(aoi, { ...aoi, id: "twin" });
  const first = await succeeds(map({ target: aoi }));
  const { sheets } = await succeeds(map({ sheets: first.sheets }));
  assert.deepEqual([JSON.parse(sheets[1]).hits, JSON.parse(sheets[2]).hits], [120, 120 - 2 * damage]);
});

test("a sheet without techniques makes a plain attack, and both sheets are stored", async () => {
  const { sheets } = await succeeds(map({ request: enviousHit, actor: { ...rogue, name: "Mara" }, target: { ...guard, name: "Bram" } }));
  assert.equal(JSON.parse(sheets[1]).hidden_in, undefined);
  assert.ok(JSON.parse(sheets[2]).health < guard.max_health);
});

test("asks for tokens with sheets", async () => {
  await refuses(map({ impersonated: "" }), /Impersonate/);
  await refuses(map({ selected: ["1", "2"] }), /at most one target/);
  await refuses(map({ selected: ["1"] }), /other than the one that acts/);
  await refuses(map({ impersonated: "3" }), /impersonated token needs a sheet/);
  await refuses(map({ selected: ["3"] }), /selected token needs a sheet/);
});

test("gives the GM the reason for a refusal, and a player its code", async () => {
  const down = { ...aoi, name: "<b>Aoi", hits: 0 };
  assert.match((await refuses(map({ actor: down }), /Refused.*Aoi/, "gm")).self, /^Refused: cannot act/);
  assert.equal((await refuses(map({ actor: down, isGM: true }), /Refused.*Aoi/, "gm")).self, "");
  const { self } = await refuses(map({ target: { ...overfull, name: "Hollow" } }), secrets, "gm");
  assert.doesNotMatch(self, secrets);
});

test("reports a service that is down, behind a failing proxy, or not Referee", async () => {
  await refuses(map({ url: await startDead() }), /^No answer from http.*IOException/);
  await refuses(map({ url: await startBadGateway() }), /answered 502/);
  await refuses(map({ url: await startStranger() }), /answered 200, but not as Referee/);
});

test("sends the token", async () => {
  const guarded = await startReferee("--token", "a-table-secret-of-some-length");
  await refuses(map({ url: guarded }), /Refused.*token/i, "gm");
  await succeeds(map({ url: guarded, request: {}, token: "a-table-secret-of-some-length" }));
});
