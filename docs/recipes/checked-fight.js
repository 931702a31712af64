// A fight that can be checked. The GM posts the hash of a secret seed, plays the
// fight with that seed, and then posts its record. Anyone can replay it:
//
//   node checked-fight.js commit
//   node checked-fight.js check URL HASH record.json posted.txt

import { createHash, randomBytes } from "node:crypto";
import { readFileSync, realpathSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { verifyRolls } from "./verify-rolls.js";

// Entries to a call. A script may have 500, but those of a large fight can be too much work for one.
const BATCH = 50;
const TIMEOUT_MS = 60000;

/**
 * All that a replay needs, and what the GM posts when the fight is over.
 * @typedef {object} FightRecord
 * @property {string} system
 * @property {{seed: string, audience: string}} start The body that was sent to `encounter/start`.
 * @property {Referee.Entry[]} script Every action that stood, in order.
 */

/** @typedef {{url: string, token?: string | undefined}} Service */

/** @param {string} seed */
const hashOf = (seed) => createHash("sha256").update(seed).digest("hex");

/** Makes a seed to keep secret, too long to guess from the hash to post. */
export function commit() {
  const seed = randomBytes(16).toString("hex");
  return { seed, hash: hashOf(seed) };
}

/**
 * Returns what a call to `encounter/act` or `encounter/play` adds to the script.
 * An answer does not repeat typed dice or decisions, so those come from the request.
 * @param {Referee.Entry | {script?: Referee.Entry[]}} request
 * @param {Referee.Result | Referee.Replay} answer
 * @returns {Referee.Entry[]}
 */
export function entriesOf(request, answer) {
  if ("action" in request) return "steps" in answer ? [{ action: request.action, rolls: request.rolls, decide: request.decide }] : [];
  return "results" in answer ? answer.results.map(({ action }, i) => request.script?.[i] ?? { action }) : [];
}

/**
 * Gets a route, or posts a body to it.
 * @template Answer
 * @param {Service} service
 * @param {string} route
 * @param {object} [body]
 * @returns {Promise<Answer>}
 */
async function call({ url, token }, route, body) {
  const response = await fetch(`${url.replace(/\/+$/, "")}/v1/${route}`, {
    method: body ? "POST" : "GET",
    headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((/** @type {unknown} */ cause) => {
    throw new Error(`No answer from ${url}.`, { cause });
  });
  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  throw new Error(answer?.detail ?? `${url} answered ${response.status}, but not as Referee does.`);
}

/**
 * Plays a record again, and returns the answers of its start and of its script.
 * @param {Service} service
 * @param {FightRecord} record
 */
async function replay(service, { system, start, script }) {
  /** @type {Referee.Result} */
  const opening = await call(service, `${system}/encounter/start`, start);
  /** @type {Referee.Replay[]} */
  const plays = [];
  for (let from = 0; from < script.length; from += BATCH) {
    const { encounter } = plays.at(-1) ?? opening;
    const body = { encounter, script: script.slice(from, from + BATCH), seed: start.seed, audience: start.audience };
    plays.push(await call(service, `${system}/encounter/play`, body).catch((/** @type {Error} */ cause) => {
      throw new Error(`The script cannot be replayed from its entry ${from} on. ${cause.message}`, { cause });
    }));
  }
  return { opening, plays };
}

/**
 * Looks for each step of the replay, in order, among the lines that were posted.
 * @param {Referee.Account[]} accounts
 * @param {string} posted
 */
function compare(accounts, posted) {
  const steps = accounts.flatMap((account) => account.steps.map((step) => step.text.trim()));
  const summaries = new Set(accounts.map((account) => account.summary.trim()));
  const unexplained = [];
  let found = 0;
  for (const line of posted.split("\n").map((text) => text.trim())) {
    if (line === steps[found]) found++;
    else if (line && !summaries.has(line)) unexplained.push(line);
  }
  return { missing: steps[found], unexplained };
}

/**
 * Checks a record against what the players kept: the hash, and the `public` text
 * that was posted to them. It passes if there are no `faults`. `notes` lists what
 * the seed does not vouch for, which a person must judge. It throws if the record
 * cannot be replayed at all.
 * @param {Service} service
 * @param {{hash: string, record: FightRecord, posted: string}} evidence
 * @returns {Promise<{faults: string[], notes: string[]}>}
 */
export async function check(service, { hash, record, posted }) {
  const { system, start, script } = record;
  if (!(typeof system === "string" && typeof start?.seed === "string" && start.audience && Array.isArray(script))) {
    throw new Error("A record needs `system`, `script`, and a `start` with `seed` and `audience`.");
  }
  if (hashOf(start.seed) !== hash.trim().toLowerCase()) return { faults: ["The record's seed is not the one whose hash was posted."], notes: [] };

  /** @type {Referee.Rulebook} */
  const rulebook = await call(service, `${system}/rules`);
  const free = new Set(rulebook.actions.filter((action) => action.encounter === "any_time").map((action) => action.name));
  const { opening, plays } = await replay(service, record);
  const results = [opening, ...plays.flatMap((play) => play.results)];
  const { missing, unexplained } = compare(results.flatMap((result) => result.public ?? []), posted);

  const faults = [opening, ...plays].flatMap((answer) => verifyRolls(answer).wrong.map((name) => `The service's \`${name}\` dice are not the seed's.`));
  if (missing) faults.push(`The replay has a line that was not posted in its place: ${missing}`);
  const notes = results.flatMap(({ summary, steps }, i) => {
    const [where, type] = i === 0 ? ["The start", ""] : [`Entry ${i - 1}`, script[i - 1]?.action.type ?? ""];
    const typed = steps.flatMap(({ roll }) => (roll?.source === "supplied" ? roll.name : []));
    return [
      ...(typed.length > 0 ? [`${where} has typed dice: ${typed.join(", ")}.`] : []),
      ...(free.has(type) ? [`${where} is \`${type}\`, which takes no turn: ${summary}`] : []),
    ];
  });
  // After a missing line, all the rest would be listed.
  if (!missing) notes.push(...unexplained.map((line) => `Posted, but not in the replay: ${line}`));
  return { faults, notes };
}

/** @param {string[]} args */
async function main([command, url, hash, recordFile, postedFile]) {
  if (command === "commit") {
    const made = commit();
    console.log(`Keep secret: ${made.seed}\nPost now: ${made.hash}`);
    return 0;
  }
  if (command !== "check" || !url || !hash || !recordFile || !postedFile) {
    throw new Error("Usage: node checked-fight.js commit | check URL HASH record.json posted.txt");
  }
  // Unlike readFileSync, TextDecoder drops a byte-order mark.
  const read = (/** @type {string} */ file) => new TextDecoder().decode(readFileSync(file));
  const evidence = { hash, record: JSON.parse(read(recordFile)), posted: read(postedFile) };
  const { faults, notes } = await check({ url, token: process.env.REFEREE_TOKEN }, evidence);
  const verdict = faults.length > 0 ? faults.map((fault) => `FAILED: ${fault}`) : ["The seed matches its hash, and every line of the replay was posted."];
  console.log([...notes, ...verdict].join("\n"));
  return faults.length > 0 ? 1 : 0;
}

if (process.argv[1] && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  process.exitCode = await main(process.argv.slice(2)).catch((/** @type {Error} */ error) => {
    console.error(error.message);
    return 2;
  });
}
