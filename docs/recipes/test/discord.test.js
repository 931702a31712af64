import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "discord-markdown-parser";
import { gmMessages, publicMessages } from "../discord.js";
import { fadedHit, hollow, hostileNames, linesOf, overfull, palm, secrets, striker } from "./fixtures.js";
import { post, startReferee } from "./service.js";

const url = await startReferee();
const aoi = { ...striker, name: "Aoi" };
const foe = { ...hollow, name: "Hollow" };
const use = (changes) => post(url, "faded/use", { ...fadedHit, technique: palm.name, audience: "party", actor: aoi, target: foe, ...changes });

/** What a reader sees of a line's nodes. Only a whole line may be bold. */
function plain(nodes) {
  return nodes.map((node, i) => {
    const alone = [nodes[i - 1], nodes[i + 1]].every((beside) => !beside || beside.type === "br");
    if (node.type === "strong" && alone) return plain(node.content);
    // A twemoji is a Unicode emoji, shown as itself.
    return { text: node.content, twemoji: node.name, br: "\n" }[node.type] ?? assert.fail(`${node.type} markup`);
  }).join("");
}

/** Checks each message, and returns what a reader would see in each. */
function shown(messages) {
  return messages.map(({ content, ...options }) => {
    assert.ok(content.length > 0 && content.length <= 2000, `${content.length} characters`);
    assert.ok(content.isWellFormed());
    assert.deepEqual(options, { allowed_mentions: { parse: [] }, flags: 4 });
    return plain(parse(content, "extended"));
  });
}

const lines = (messages) => shown(messages).join("\n").split("\n");

test("shows each reader's text word for word, with no markup from its names", async () => {
  for (const name of ["Aoi", ...hostileNames]) {
    const result = await use({ actor: { ...aoi, name } });
    assert.deepEqual(lines(publicMessages(result)), linesOf(result.public));
    assert.deepEqual(lines(gmMessages(result)), linesOf(result));
  }
});

test("an ordinary attack is one message each, with a foe's numbers only in the GM's and the seed in neither", async () => {
  const result = await use();
  const [[posted, ...morePosted], [kept, ...moreKept]] = [shown(publicMessages(result)), shown(gmMessages(result))];
  assert.deepEqual([morePosted, moreKept], [[], []]);
  assert.doesNotMatch(posted, secrets);
  assert.match(kept, secrets);
  assert.doesNotMatch(kept, /recipes/);
});

test("posts nothing of an answer that has no audience", async () => {
  const result = await use({ audience: undefined });
  assert.throws(() => publicMessages(result), /audience/);
});

test("flags a reply to the GM as private", async () => {
  assert.deepEqual(gmMessages(await use(), { ephemeral: true }).map((message) => message.flags), [4 + 64]);
});

test("shows each action of a script and then the board, with bands for foes and nothing of the unseen", async () => {
  const combatants = [{ ...aoi, speed: 12, combat: 9, skills: { hohou: 50 } }, { ...foe, speed: 1 }, { ...foe, name: "Lurker", speed: 1, unseen: true }];
  const { encounter } = await post(url, "faded/encounter/start", { combatants });
  const script = Array(2).fill({ action: { type: "damage", target: "Hollow", amount: 2500 } });
  const replay = await post(url, "faded/encounter/play", { encounter, script, audience: "party", include: ["board"], seed: "recipes" });
  const [posted, kept] = [lines(publicMessages(replay)), lines(gmMessages(replay))];
  assert.deepEqual(posted, [...replay.results.flatMap((result) => linesOf(result.public)), "Board", "Aoi (up): Hits 120/120", "Hollow: badly hurt"]);
  assert.deepEqual(kept.slice(0, -4), replay.results.flatMap(linesOf));
  assert.match(kept.slice(-4).join("\n"), /^Board\n(?=.*Hollow: Hits 4141\/9137)(?=.*Lurker)/s);
  assert.deepEqual(gmMessages(await post(url, "faded/encounter/play", { encounter })), []);
});

test("spreads a long result over messages, between its lines", async () => {
  const combatants = Array.from({ length: 40 }, (_, i) => ({ name: `${"*😀".repeat(45)}${i}`, id: `c${i}`, max_health: 9 }));
  const result = await post(url, "envious/encounter/start", { combatants });
  const texts = shown(gmMessages(result));
  assert.ok(texts.length > 3);
  assert.equal(texts.join("\n"), linesOf(result).join("\n"));
});

test("splits a line that fits in no message, but never an escape or a character", () => {
  for (const unit of ["*", "\\", "😀"]) {
    for (const lead of ["", "x"]) {
      const text = lead + unit.repeat(2500);
      const [, ...rest] = shown(gmMessages({ summary: "Long", steps: [{ text }] }));
      assert.equal(rest.join(""), text);
    }
  }
});

test("fills a message to exactly 2,000 characters", () => {
  const sized = (length) => gmMessages({ summary: "S", steps: [{ text: "x".repeat(length) }] });
  assert.deepEqual(sized(1994).map((message) => message.content.length), [2000]);
  assert.equal(sized(1995).length, 2);
});

test("gives the GM a refusal and every fault of a bad request, and the players only a code", async () => {
  const refusal = await use({ actor: { ...aoi, name: "@everyone **", hits: 0 } });
  assert.deepEqual(lines(gmMessages(refusal)), ["Refused", refusal.detail]);
  assert.deepEqual(lines(publicMessages(refusal)), ["Refused", "cannot act"]);
  const [text] = shown(gmMessages(await use({ actor: { ...aoi, "||x||": 1, physical: "4" } })));
  assert.match(text, /\/actor\/\|\|x\|\|/);
  assert.match(text, /\/actor\/physical/);
  const quoting = await use({ target: { ...overfull, name: "Hollow" } });
  assert.match(shown(gmMessages(quoting))[0], secrets);
  assert.doesNotMatch(shown(publicMessages(quoting))[0], secrets);
});

test("counts the faults that the service did not list", async () => {
  const combatants = Array.from({ length: 60 }, (_, i) => ({ name: `c${i}`, max_health: "9" }));
  assert.match(shown(gmMessages(await post(url, "envious/encounter/start", { combatants }))).at(-1), /And 10 more\.$/);
});
