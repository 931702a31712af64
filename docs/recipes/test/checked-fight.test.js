import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { check, commit, entriesOf } from "../checked-fight.js";
import { linesOf, palm, striker } from "./fixtures.js";
import { post, startDead, startForger, startReferee } from "./service.js";

const url = await startReferee();

// `printf 'a night in the marsh' | sha256sum`
const [seed, hash] = ["a night in the marsh", "b1975e0366244dcb0d9f56a85434d122799e95315ad5a83c6a7eb6754c1adb73"];

const sheets = {
  faded: { ...striker, max_hits: 1000, max_reiatsu: 40 },
  envious: { max_health: 200, dexterity: 8, techniques: [palm] },
};

/** Starts a fight as a GM's bot would. It keeps the record, and all that the players were shown. */
async function begin(system) {
  const combatants = [{ ...sheets[system], name: "Aoi", side: "party" }, { ...sheets[system], name: "Hollow", side: "foes" }];
  const record = { system, start: { combatants, seed, audience: "party" }, script: [] };
  let latest = await post(url, `${system}/encounter/start`, record.start);
  const shown = linesOf(latest.public);
  return {
    /** Has whoever is up attack the other. */
    attack(extras) {
      const actor = latest.turn.actors[0].id;
      return { action: { type: "use", technique: palm.name, actor, target: actor === "Aoi" ? "Hollow" : "Aoi" }, ...extras };
    },
    async send(route, body) {
      const request = { ...body, encounter: latest.encounter, seed, audience: "party" };
      const answer = await post(url, `${system}/encounter/${route}`, request);
      record.script.push(...entriesOf(request, answer));
      if (answer.code) return answer;
      latest = answer;
      shown.push(...(answer.results ?? [answer]).flatMap((result) => linesOf(result.public)));
      return answer;
    },
    evidence: () => JSON.parse(JSON.stringify({ hash, record, posted: shown.join("\n") })),
  };
}

/** A whole fight: two actions by hand, one that is refused, and the rest by Referee. */
async function wholeFight(system) {
  const fight = await begin(system);
  await fight.send("act", fight.attack());
  assert.equal((await fight.send("act", { action: { type: "attack", actor: "Nobody", target: "Aoi" } })).status, 422);
  assert.equal((await fight.send("play", { script: [fight.attack()], auto: ["party", "foes"] })).stopped, "winner");
  return fight.evidence();
}

const honest = { faded: await wholeFight("faded"), envious: await wholeFight("envious") };

function altered(system, change) {
  const evidence = structuredClone(honest[system]);
  change(evidence);
  return check({ url }, evidence);
}

for (const system of Object.keys(honest)) {
  test(`passes an honest fight in ${system}, however many calls its replay takes`, async () => {
    assert.ok(honest[system].record.script.length > 50);
    assert.deepEqual(await check({ url }, honest[system]), { faults: [], notes: [] });
  });

  test(`fails another seed, script, sheet or posted line in ${system}`, async () => {
    assert.match((await altered(system, ({ record }) => (record.start.seed += "!"))).faults.join(), /not the one whose hash/);
    const changes = [
      ({ record }) => record.script.unshift({ action: { type: "restore", target: "Hollow" } }),
      ({ record }) => record.start.combatants[0][system === "faded" ? "physical" : "dexterity"]++,
      (evidence) => (evidence.posted = evidence.posted.replace(/(?<=Raw damage: )\d+/, "1")),
      (evidence) => (evidence.posted = evidence.posted.split("\n").reverse().join("\n")),
      (evidence) => (evidence.posted = ""),
    ];
    for (const change of changes) {
      // A fight that goes another way may come to an action that the rules refuse.
      const { faults } = await altered(system, change).catch((error) => ({ faults: [error.message] }));
      assert.match(faults.join(), /was not posted in its place|cannot be replayed/, String(change));
    }
  });
}

test("fails dice that the GM chose and left out of the record", async () => {
  const fight = await begin("faded");
  await fight.send("act", fight.attack({ rolls: { attack: 1, defense: 99 } }));
  const evidence = fight.evidence();
  delete evidence.record.script[0].rolls;
  assert.match((await check({ url }, evidence)).faults.join(), /was not posted in its place/);
});

test("replays typed dice, decisions and the GM's own actions, and notes what the seed does not vouch for", async () => {
  const fight = await begin("faded");
  await fight.send("play", { script: [fight.attack({ rolls: { attack: 90, defense: 10 } })] });
  const soak = await fight.send("act", { action: { type: "damage", target: "Aoi", amount: 30 }, decide: { Aoi: { absorb: 10 } } });
  assert.equal(soak.encounter.combatants[0].reiatsu < 40, true);
  assert.deepEqual(await check({ url }, fight.evidence()), {
    faults: [],
    notes: ["Entry 0 has typed dice: attack, defense.", `Entry 1 is \`damage\`, which takes no turn: ${soak.summary}`],
  });
});

test("lists what was posted and is not in the record", async () => {
  const { faults, notes } = await altered("faded", (evidence) => {
    evidence.record.script.pop();
    evidence.posted = `Pizza is here\r\n\r\n${evidence.posted.replaceAll("\n", " \r\n")}`;
  });
  assert.deepEqual(faults, []);
  assert.equal(notes[0], "Posted, but not in the replay: Pizza is here");
  assert.equal(notes.at(-1), `Posted, but not in the replay: ${honest.faded.posted.split("\n").at(-1)}`);
});

test("does not take a service's word for its dice", async () => {
  const loaded = await startForger(url, (text) => text.replace(/"faces":\[\d+/, '"faces":[0'));
  assert.match((await check({ url: loaded }, honest.faded)).faults.join(), /dice are not the seed's/);
});

test("says why a record cannot be checked", async () => {
  await assert.rejects(altered("faded", ({ record }) => delete record.start.audience), /A record needs/);
  await assert.rejects(altered("faded", ({ record }) => (record.script[51].action.actor = "Nobody")), /from its entry 50 on.*script\/1\//);
  await assert.rejects(check({ url: await startDead() }, honest.faded), /No answer/);
  const guarded = await startReferee("--token", "a-table-secret-of-some-length");
  await assert.rejects(check({ url: guarded }, honest.faded), /token/i);
  assert.deepEqual((await check({ url: guarded, token: "a-table-secret-of-some-length" }, honest.faded)).faults, []);
});

test("commits to a fresh seed of 128 bits", async () => {
  const [first, second] = [commit(), commit()];
  assert.match(first.seed, /^[0-9a-f]{32}$/);
  assert.notEqual(first.seed, second.seed);
  assert.equal(first.hash, Buffer.from(await crypto.subtle.digest("SHA-256", Buffer.from(first.seed))).toString("hex"));
});

test("runs as a command, on files as Windows saves them", async (t) => {
  const cwd = mkdtempSync(join(tmpdir(), "referee-checked-"));
  t.after(() => rmSync(cwd, { recursive: true }));
  writeFileSync(join(cwd, "record.json"), `\uFEFF${JSON.stringify(honest.envious.record)}`);
  writeFileSync(join(cwd, "posted.txt"), `\uFEFF${honest.envious.posted.replaceAll("\n", "\r\n")}`);
  const program = fileURLToPath(new URL("../checked-fight.js", import.meta.url));
  const run = (...args) => new Promise((resolve) => {
    execFile(process.execPath, [program, ...args], { cwd }, (error, stdout, stderr) => resolve(`${error?.code ?? 0} ${stdout}${stderr}`));
  });
  assert.match(await run("commit"), /^0 Keep secret: \w{32}\nPost now: \w{64}\n$/);
  assert.match(await run("check", url, hash.toUpperCase(), "record.json", "posted.txt"), /^0 The seed matches/);
  assert.match(await run("check", url, commit().hash, "record.json", "posted.txt"), /^1 FAILED: /);
  assert.match(await run("check", url, hash, "record.json", "lost.txt"), /^2 .*lost\.txt/);
  assert.match(await run("check"), /^2 Usage/);
});
