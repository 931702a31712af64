// Checks Referee's dice against their seed, with nothing but SHA-256.

import { createHash } from "node:crypto";

/**
 * Draws dice from one stream.
 * @param {string} stream `<seed>:<roll name>`, or `<seed>:<step>:<roll name>`.
 * @param {number} count
 * @param {number} sides
 */
export function draw(stream, count, sides) {
  const faces = [];
  for (let block = 0; faces.length < count; block++) {
    for (const byte of createHash("sha256").update(`${stream}:${block}`).digest()) {
      // The top few values would favour the low faces.
      if (byte < 256 - (256 % sides)) faces.push((byte % sides) + 1);
    }
  }
  return faces.slice(0, count);
}

/**
 * Pairs each roll of an answer with its stream. An action in a fight draws with
 * the count of actions before it; a start or a single action, with none.
 * @param {Referee.Result | Referee.Replay} answer
 */
function rollsOf(answer) {
  const accounts = "results" in answer ? answer.results : [answer];
  const taken = answer.encounter?.step;
  return accounts.flatMap(({ steps }, i) => {
    const prefix = taken ? `${answer.seed}:${taken - accounts.length + i}` : answer.seed;
    return steps.flatMap(({ roll }) => (roll ? { ...roll, stream: `${prefix}:${roll.name}` } : []));
  });
}

/**
 * Sorts the names of an answer's rolls by whether its seed gives them. Dice
 * thrown at the table are `supplied`: no seed can vouch for those.
 * @param {Referee.Result | Referee.Replay} answer Of an action, or of `encounter/start`, `act` or `play`.
 */
export function verifyRolls(answer) {
  /** @type {Record<"right" | "wrong" | "supplied", string[]>} */
  const verdicts = { right: [], wrong: [], supplied: [] };
  for (const { name, stream, count, sides, faces = [], sum, source } of rollsOf(answer)) {
    const drawn = draw(stream, count, sides);
    const right = drawn.join() === faces.join() && drawn.reduce((a, b) => a + b, 0) === sum;
    verdicts[source === "supplied" ? source : right ? "right" : "wrong"].push(name);
  }
  return verdicts;
}
