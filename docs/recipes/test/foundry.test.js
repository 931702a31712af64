import assert from "node:assert/strict";
import { test } from "node:test";
import { caster, duck, enviousHit, fadedHit, guard, hollow, hostileNames, linesOf, palm, rogue, secrets, striker, sword } from "./fixtures.js";
import { Actor, linked, runMacro, unlinked } from "./hosts/foundry.js";
import { readHtml } from "./html.js";
import { post, startBadGateway, startDead, startReferee, startSilent, startStranger } from "./service.js";

const url = await startReferee();

/** A Faded attack that will hit. */
function table(changes) {
  const selected = [linked("Aoi", new Actor(striker))];
  return { url, selected, targets: [linked("Hollow", new Actor(hollow))], request: fadedHit, ...changes };
}

const direct = (name = "Aoi") => post(url, "faded/use", { ...fadedHit, technique: palm.name, audience: "party", actor: { ...striker, name }, target: { ...hollow, name: "Hollow" } });

async function succeeds(setup) {
  const { messages, whispers, errors } = await runMacro(setup);
  assert.deepEqual(errors, []);
  assert.deepEqual([messages.length, whispers.length], [1, 1]);
  return messages[0];
}

/** Checks that the macro gives one reason, as text, and changes nothing. */
async function refuses(setup, reason) {
  const flags = () => [...setup.selected, ...setup.targets].map((token) => JSON.stringify(token.actor?.flags));
  const before = flags();
  const { messages, whispers, errors } = await runMacro(setup);
  assert.equal(errors.length, 1);
  assert.match(errors[0], reason);
  assert.deepEqual(readHtml(errors[0]).tags, []);
  assert.deepEqual([messages, whispers], [[], []]);
  assert.deepEqual(flags(), before);
}

test("posts the players' view with its dice, and whispers the rest to the GM", async () => {
  const [{ messages: [message], whispers: [whisper], dialogs }, result] = [await runMacro(table()), await direct()];
  assert.equal(message.speaker.alias, "Aoi");
  assert.deepEqual(readHtml(message.content).texts, linesOf(result.public));
  assert.deepEqual(readHtml(whisper.content).texts, linesOf(result));
  assert.deepEqual([whisper.rolls, dialogs], [undefined, []]);
  const rolls = result.public.steps.flatMap((step) => step.roll ?? []);
  assert.deepEqual(message.rolls.map((roll) => roll.formula), ["1d100", "10d6"]);
  message.rolls.forEach(({ terms: [die] }, i) => {
    assert.deepEqual(die.results, rolls[i].faces.map((face) => ({ result: face, active: true })));
    assert.ok(die.evaluated);
  });
});

test("posts none of a foe's numbers or dice, whoever acts, and never the seed", async () => {
  const { selected, targets } = table();
  for (const [setup, formulas] of [[table(), ["1d100", "10d6"]], [table({ selected: targets, targets: selected }), ["1d100"]]]) {
    const { messages, whispers } = await runMacro(setup);
    assert.doesNotMatch(messages[0].content, secrets);
    assert.deepEqual(messages[0].rolls.map((roll) => roll.formula), formulas);
    assert.match(whispers[0].content, secrets);
    assert.doesNotMatch(JSON.stringify([messages, whispers]), /recipes/);
  }
});

test("does not name a hidden token, or store that it was hidden", async () => {
  const lurker = linked("Lurker", new Actor(hollow));
  lurker.document.hidden = true;
  const message = await succeeds(table({ selected: [lurker], targets: table().selected }));
  assert.doesNotMatch(JSON.stringify(message), /Lurker/);
  assert.equal(lurker.actor.sheet.unseen, undefined);
});

test("tells only the GM when nobody is on the players' side", async () => {
  const setup = table({ selected: [linked("Rival", new Actor({ ...striker, side: "rivals" }))] });
  const { messages, whispers, notices } = await runMacro(setup);
  assert.deepEqual([messages, whispers.length], [[], 1]);
  assert.match(notices[0], /Only the GM.*party/);
  assert.ok(setup.targets[0].actor.sheet.hits < hollow.max_hits);
  await succeeds(table({ selected: [linked("Aoi", new Actor({ ...striker, side: "Party" }))] }));
});

test("asks which of several techniques, unless it is told", async () => {
  const armed = (changes) => table({ selected: [linked("Aoi", new Actor({ ...striker, techniques: [{ ...palm, name: "</option><b>" }, sword] }))], ...changes });
  assert.match((await succeeds(armed({ pick: 1 }))).content, /Aoi uses Sword/);
  assert.doesNotMatch((await succeeds(armed({ pick: 0 }))).content, /Sword/);
  assert.match((await succeeds(armed({ request: { technique: "sword" } }))).content, /Aoi uses Sword/);
  await refuses(armed({ request: { technique: "Bow" } }), /no technique named.*Sword/);

  const setup = armed();
  const { dialogs, messages, whispers, errors } = await runMacro(setup);
  assert.deepEqual(readHtml(dialogs[0]), { tags: ["option", "select"], texts: ["</option><b>", "Sword"] });
  assert.deepEqual([messages, whispers, errors, setup.targets[0].actor.sheet.hits], [[], [], [], undefined]);
});

test("uses a technique that takes no target", async () => {
  const mara = linked("Mara", new Actor({ ...rogue, hidden_in: undefined, techniques: [duck] }));
  await succeeds({ url, selected: [mara], targets: [], request: enviousHit });
  assert.equal(mara.actor.sheet.hidden_in, "the cellar");
});

test("stores the target of a spell", async () => {
  const mage = linked("Mara", new Actor({ ...rogue, ...caster }));
  const bram = linked("Bram", new Actor({ ...guard, defense: 0 }));
  await succeeds({ url, selected: [mage], targets: [bram], request: { rolls: { check: [1, 2, 1, 2, 1] } } });
  assert.ok(bram.actor.sheet.health < guard.max_health);
});

test("a sheet without techniques makes a plain attack, in both games", async () => {
  for (const [a, b, formula] of [[{ ...striker, techniques: undefined }, hollow, "1d100"], [rogue, guard, "2d6"]]) {
    const message = await succeeds({ url: `${url}/`, selected: [linked("A", new Actor(a))], targets: [linked("B", new Actor(b))] });
    assert.equal(message.rolls[0].formula, formula);
  }
});

test("invents no faces for a sum thrown at the table", async () => {
  const message = await succeeds(table({ request: { rolls: { ...fadedHit.rolls, damage: 30 } } }));
  assert.deepEqual(message.rolls.map((roll) => roll.formula), ["1d100"]);
});

test("carries damage from one attack to the next", async () => {
  const setup = table();
  await succeeds(setup);
  await succeeds(setup);
  assert.equal(setup.targets[0].actor.sheet.hits, hollow.max_hits - 2 * (await direct()).damage);
});

test("keeps apart unlinked tokens of one actor and one name", async () => {
  const base = new Actor({ ...striker, id: "copied" });
  const [a, b] = [unlinked("Twin", base), unlinked("Twin", base)];
  await succeeds(table({ selected: [a], targets: [b] }));
  assert.equal(a.actor.sheet.hits, 120);
  assert.ok(b.actor.sheet.hits < 120);
  assert.equal(base.sheet.hits, undefined);
});

test("stores the sheet's own side, and nothing that came from the token", async () => {
  const setup = table({ selected: [linked("Aoi", new Actor({ ...striker, side: "party" }))] });
  await succeeds(setup);
  assert.equal(setup.selected[0].actor.sheet.side, "party");
  const { id, name, side } = setup.targets[0].actor.sheet;
  assert.deepEqual([id, name, side], [undefined, undefined, undefined]);
});

test("a field that the rules removed stays removed", async () => {
  for (const place of [linked, unlinked]) {
    const [a, b] = [place("Mara", new Actor(rogue)), place("Bram", new Actor(guard))];
    await succeeds({ url, selected: [a], targets: [b], request: enviousHit });
    assert.equal(a.actor.sheet.hidden_in, undefined);
    assert.deepEqual(a.actor.sheet.used_hiding_places, [rogue.hidden_in]);
    assert.ok(b.actor.sheet.health < guard.max_health);
  }
});

for (const generation of [13, 14]) {
  test(`follows the roll mode in v${generation}`, async () => {
    for (const [mode, whisper] of Object.entries({ public: [], gm: ["gm"], blind: ["gm"], self: ["me"] })) {
      const message = await succeeds(table({ generation, mode }));
      assert.deepEqual([message.whisper, message.blind], [whisper, mode === "blind"], mode);
    }
  });
}

test("shows hostile names as plain text", async () => {
  for (const name of hostileNames) {
    const { tags, texts } = readHtml((await succeeds(table({ selected: [linked(name, new Actor(striker))] }))).content);
    assert.deepEqual(tags, ["li", "ol", "p", "strong"]);
    assert.equal(texts[0].replaceAll("\u2060", ""), (await direct(name)).public.summary);
    assert.doesNotMatch(texts.join("\n"), /\[\[|@\w+\[/);
  }
});

test("asks for one attacker and one other target", async () => {
  const two = () => [linked("A", new Actor(hollow)), linked("B", new Actor(hollow))];
  for (const tokens of [[], two()]) await refuses(table({ selected: tokens }), /Select exactly one/);
  await refuses(table({ targets: two() }), /Target at most one/);
  await refuses(table({ targets: [] }), /target/);
  const shared = new Actor(striker);
  await refuses(table({ selected: [linked("A", shared)], targets: [linked("B", shared)] }), /same actor/);
});

test("names a token that has no usable sheet", async () => {
  const broken = new Actor();
  await broken.setFlag("world", "refereeSheet", "{max_hits: 9}");
  await refuses(table({ targets: [linked("<b>Rock", null)] }), /Rock has no actor/);
  await refuses(table({ targets: [linked("Rock", new Actor())] }), /Rock needs a sheet/);
  await refuses(table({ targets: [linked("Rock", broken)] }), /Rock is not JSON/);
});

test("does not roll against a target that the player cannot update", async () => {
  const setup = table({ url: await startDead() });
  setup.targets[0].actor.isOwner = false;
  await refuses(setup, /do not own Hollow.*GM/);
});

test("passes on the service's refusals", async () => {
  await refuses(table({ selected: [linked("<b>Aoi</b>", new Actor({ ...striker, hits: 0 }))] }), /Aoi/);
  await refuses(table({ targets: [linked("H", new Actor({ ...hollow, defence: 1, physical: "4" }))] }), /(?=.*target\/defence)(?=.*target\/physical)/);
  await refuses(table({ targets: [linked("Other game", new Actor(guard))] }), /max_hits/);
  await refuses(table({ selected: [linked("Aoi", new Actor({ ...striker, techniques: "Sword" }))] }), /actor\/techniques/);
});

test("sends the token", async () => {
  const guarded = await startReferee("--token", "a-table-secret-of-some-length");
  await refuses(table({ url: guarded }), /token/i);
  await succeeds(table({ url: guarded, token: "a-table-secret-of-some-length" }));
});

test("reports a service that is down, silent or behind a failing proxy", async () => {
  await refuses(table({ url: await startDead() }), /No answer/);
  await refuses(table({ url: await startSilent(), timeout: 50 }), /No answer/);
  await refuses(table({ url: await startBadGateway() }), /answered 502/);
  await refuses(table({ url: await startStranger() }), /answered 200, but not as Referee/);
});

test("does not overwrite a sheet that changed meanwhile", async () => {
  const setup = table();
  const running = runMacro(setup);
  setup.targets[0].actor.flags = new Actor({ ...hollow, hits: 7 }).flags;
  const { messages, errors } = await running;
  assert.match(errors[0], /changed/);
  assert.deepEqual([messages, setup.targets[0].actor.sheet.hits], [[], 7]);
});

test("a double click attacks once", async () => {
  const setup = table();
  const [first, second] = await Promise.all([runMacro(setup), runMacro(setup)]);
  assert.deepEqual([first.messages.length, second.messages.length], [1, 0]);
  assert.match(second.errors[0], /still being resolved/);
});

test("says which sheet could not be stored", async () => {
  const setup = table();
  setup.targets[0].actor.setFlag = () => Promise.reject(new Error("deleted"));
  const { messages, errors } = await runMacro(setup);
  assert.equal(messages.length, 1);
  assert.match(errors[0], /Hollow was not stored: deleted/);
});
