import assert from "node:assert/strict";
import { test } from "node:test";
import { duck, fadedHit, guard, hollow, hostileNames, linesOf, overfull, palm, rogue, secrets, striker, sword, worldNames } from "./fixtures.js";
import { pressKey } from "./hosts/tabletop-simulator.js";
import { post, startBadGateway, startDead, startReferee, startStranger } from "./service.js";

const url = await startReferee();
const sureHit = `{
  faded = { rolls = { attack = 90, defense = 10 }, seed = "recipes", rulings = {} },
  envious = { rolls = { check = { 2, 3 } } },
}`;

const figure = (name, sheet) => ({ name, notes: JSON.stringify(sheet) });
const sheet = (outcome, guid) => JSON.parse(outcome.figures[guid].notes);

/** The red player's figure is about to hit a foe, with the GM in the black seat. */
function scene({ a = figure("Aoi", striker), b = figure("Hollow", hollow), ...changes } = {}) {
  return { url, request: sureHit, figures: { a, b }, selected: ["a"], hovered: "b", ...changes };
}

const direct = (name = "Aoi") => post(url, "faded/use", { ...fadedHit, technique: palm.name, audience: "party", actor: { ...striker, name }, target: { ...hollow, name: "Hollow" } });

/** The lines of chat that tell an account. */
function told(account, heading = "") {
  const [summary, ...steps] = linesOf(account).map((line) => line.replaceAll("[", "(").replaceAll("]", ")"));
  return [`[b]${heading}${summary}[/b]`, ...steps];
}

async function succeeds(setup) {
  const outcome = await pressKey(setup);
  assert.deepEqual(outcome.chat.Red, []);
  assert.ok(outcome.chat.all.length > 2);
  return outcome;
}

/** Checks that the script gives whoever pressed one reason, free of BBCode, and changes nothing. */
async function refuses(setup, reason) {
  const { chat, figures } = await pressKey(setup);
  const complaints = chat[setup.color ?? "Red"];
  assert.equal(complaints.length, 1);
  assert.match(complaints[0], reason);
  assert.doesNotMatch(complaints[0], /[[\]]/);
  assert.deepEqual([chat.all, figures], [[], setup.figures]);
  return chat;
}

test("prints the players' view to all and the rest to the GM, and carries damage to the next attack", async () => {
  const [first, result] = [await succeeds(scene()), await direct()];
  assert.deepEqual(first.chat, { all: told(result.public), Black: told(result, "To the GM: "), Red: [], host: [] });
  const second = await succeeds(scene(first.figures));
  assert.equal(sheet(second, "b").hits, hollow.max_hits - 2 * result.damage);
});

test("prints none of a foe's numbers to all, whoever acts, and never the seed", async () => {
  for (const setup of [scene(), scene({ color: "Black", selected: ["b"], hovered: "a" })]) {
    const { chat } = await succeeds(setup);
    assert.doesNotMatch(chat.all.join(), secrets);
    assert.match(chat.Black.join(), secrets);
    assert.doesNotMatch(chat.Black.join(), /recipes/);
  }
});

test("the host is the GM while the black seat is empty", async () => {
  const { chat } = await succeeds(scene({ seats: ["Red"], host: "another" }));
  assert.deepEqual(chat.host, told(await direct(), "To the GM: "));
  const foe = { selected: ["b"], hovered: "a" };
  await succeeds(scene({ ...foe, seats: ["Red"], host: "Red" }));
  await refuses(scene({ ...foe, host: "Red" }), /Only the GM acts/);
});

test("tells only the GM when nobody is on the players' side", async () => {
  const outcome = await pressKey(scene({ color: "Black", a: figure("Rival", { ...striker, side: "rivals" }) }));
  assert.deepEqual([outcome.chat.all, outcome.chat.Red], [[], []]);
  assert.match(outcome.chat.Black.at(-1), /Only the GM was told.*party/);
  assert.ok(sheet(outcome, "b").hits < hollow.max_hits);
  await succeeds(scene({ a: figure("Aoi", { ...striker, side: "Party" }) }));
});

test("asks which of several techniques, but shows a player none of a foe's", async () => {
  const techniques = [{ ...palm, name: "[b]Palm" }, sword];
  const a = figure("Aoi", { ...striker, techniques });
  assert.equal((await succeeds(scene({ a, pick: 2 }))).chat.all[1], "Aoi uses Sword.");
  assert.equal((await succeeds(scene({ a, pick: 1 }))).chat.all[1], "Aoi uses (b)Palm.");
  const cancelled = await pressKey(scene({ a }));
  assert.deepEqual([cancelled.offered, cancelled.chat.all, cancelled.figures], [["(b)Palm", "Sword"], [], scene({ a }).figures]);
  assert.deepEqual((await pressKey(scene({ a: figure("Foe", { ...hollow, techniques }) }))).offered, []);
});

test("uses a technique that takes no target", async () => {
  const outcome = await succeeds(scene({ a: figure("Mara", { ...rogue, hidden_in: undefined, techniques: [duck] }), hovered: null }));
  assert.equal(sheet(outcome, "a").hidden_in, "the cellar");
});

test("a sheet without techniques makes a plain attack, in both games", async () => {
  assert.equal(sheet(await succeeds(scene({ request: null, a: figure("Aoi", { ...striker, techniques: [] }) })), "a").hits, 120);
  const outcome = await succeeds(scene({ request: null, a: figure("Mara", rogue), b: figure("Bram", guard) }));
  assert.equal(sheet(outcome, "a").hidden_in, undefined);
  assert.deepEqual(sheet(outcome, "a").used_hiding_places, [rogue.hidden_in]);
});

test("empty objects and lists survive Lua's tables", async () => {
  const outcome = await succeeds(scene({ a: figure("Mara", rogue), b: figure("Bram", { ...guard, skills: {}, statuses: {}, inventory: [] }) }));
  assert.ok(sheet(outcome, "b").health < guard.max_health);
});

test("keeps every alphabet, in a figure's name and in its sheet", async () => {
  for (const name of [...worldNames, '"\\ [абвгде]']) {
    const own = { techniques: [{ ...palm, name }], inventory: [name], meta: { [name]: name } };
    const outcome = await succeeds(scene({ a: figure(name, { ...striker, ...own }) }));
    const shown = name.replace("[", "(").replace("]", ")");
    assert.equal(outcome.chat.all[1], `${shown} uses ${shown}.`);
    const { techniques, inventory, meta } = sheet(outcome, "a");
    assert.deepEqual({ techniques, inventory, meta }, own);
  }
});

test("sends a control character as valid JSON, for the service to name", async () => {
  await refuses(scene({ color: "Black", a: figure("Two\nlines", striker) }), /actor\/name/);
});

test("keeps fractions and flags", async () => {
  const own = { position: { x: -0.25, y: 1.5, size: 1 }, unseen: true };
  const { position, unseen } = sheet(await succeeds(scene({ a: figure("Mara", rogue), b: figure("Bram", { ...guard, ...own }) })), "b");
  assert.deepEqual({ position, unseen }, own);
});

test("keeps apart figures with one name, or none", async () => {
  for (const name of ["Twin", ""]) {
    const outcome = await succeeds(scene({ a: figure(name, striker), b: figure(name, striker) }));
    assert.equal(sheet(outcome, "a").hits, 120);
    assert.ok(sheet(outcome, "b").hits < 120);
    assert.equal(sheet(outcome, "b").id, undefined);
  }
});

test("drops a name's colours and styles", async () => {
  const { chat } = await succeeds(scene({ a: figure("[ff00AA][b]Алиса[/b][-]", striker) }));
  assert.deepEqual(chat.all, told((await direct("Алиса")).public));
});

test("lets no BBCode through from hostile names", async () => {
  for (const name of [...hostileNames, "[[b]b]nested"]) {
    const { chat } = await succeeds(scene({ a: figure(name, striker) }));
    const shown = name.replace("[b]", "").replaceAll("[", "(").replaceAll("]", ")");
    for (const lines of [chat.all, chat.Black]) {
      assert.ok(lines[0].includes(shown), lines[0]);
      assert.deepEqual(lines.join().match(/\[.*?\]|[[\]]/g), ["[b]", "[/b]"]);
    }
  }
});

test("asks for figures with sheets", async () => {
  for (const changes of [{ selected: [] }, { selected: ["a", "b"] }, { hovered: "a" }]) {
    await refuses(scene(changes), /Select one figure/);
  }
  await refuses(scene({ color: "Black", hovered: null }), /target/);
  await refuses(scene({ a: { name: "Rock", notes: "" } }), /selected figure needs a sheet/);
  await refuses(scene({ b: { name: "Rock", notes: "a secret door" } }), /target needs a sheet/);
});

test("gives the GM the reason for a refusal, and a player its code", async () => {
  await refuses(scene({ color: "Black", a: figure("[sup]Aoi", { ...striker, hits: 0 }) }), /\(sup\)Aoi/);
  await refuses(scene({ color: "Black", a: figure("Aoi", { ...striker, techniques: ["Sword"] }) }), /actor\/techniques/);
  await refuses(scene({ a: figure("Aoi", { ...striker, hits: 0 }) }), /Refused: cannot act/);
  const chat = await refuses(scene({ b: figure("Hollow", overfull) }), /GM has been told/);
  assert.doesNotMatch(chat.Red[0], secrets);
  assert.match(chat.Black[0], secrets);
});

test("sends the token", async () => {
  const guarded = await startReferee("--token", "a-table-secret-of-some-length");
  await refuses(scene({ url: guarded, color: "Black" }), /token/i);
  await succeeds(scene({ url: guarded, token: "a-table-secret-of-some-length" }));
});

test("reports a service that is down, behind a failing proxy, or not Referee", async () => {
  await refuses(scene({ url: await startDead() }), /No answer/);
  await refuses(scene({ url: await startBadGateway() }), /answered 502/);
  await refuses(scene({ url: await startStranger() }), /answered 200, but not as Referee/);
});

test("drops an answer that came too late", async () => {
  await refuses(scene({ deleted: "b" }), /changed/);
  const outcome = await pressKey(scene({ presses: 2 }));
  assert.match(outcome.chat.Red.join(), /changed/);
  assert.deepEqual(outcome.chat.all, (await succeeds(scene())).chat.all);
});
