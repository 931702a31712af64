// Sheets and names that the tests share, and the recipes' own text.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

export const palm = { name: "Iron palm", action: { type: "attack" } };
export const sword = { name: "Sword", action: { type: "attack", kind: "melee_weapon", weapon_dice: 3 } };
export const duck = { name: "Duck", action: { type: "hide", place: "the cellar" } };

export const striker = { side: "party", max_hits: 120, physical: 4, skills: { hakuda: 30, fighting: 6 }, techniques: [palm] };
export const hollow = { max_hits: 9137, defense: 2, skills: { evasion: 41, hakuda: 73 } };
export const rogue = { side: "party", max_health: 10, dexterity: 8, hidden_in: "the rafters" };
export const guard = { max_health: 40, defense: 1 };
export const caster = { skills: { magic: 9 }, statuses: { fire: 8 }, techniques: [{ name: "Bolt", action: { type: "cast", status: "fire", harm: true } }] };

/** What the players must not learn of `hollow`, and the seed of `fadedHit`. */
export const secrets = /9137|\b41\b|\b73\b|Defense|recipes/;

/** A foe's sheet that is refused in words that quote it. */
export const overfull = { ...hollow, hits: 9138 };

/** Parameters under which `striker` and `rogue` are sure to hit. */
export const fadedHit = { rolls: { attack: 90, defense: 10 }, seed: "recipes" };
export const enviousHit = { rolls: { check: [2, 3] }, seed: "recipes" };

/** Each has a character whose low byte is a control character, a bracket, a quote or a hex digit. */
export const worldNames = ["O’Neil", "Алиса", "黒崎 一護", "せそ", "ĢŜ", "Zoë 🗡️"];

export const hostileNames = [
  `<img src=x onerror="alert('&amp;')">`,
  "</li></ol><h1>big",
  "[[/r 1d6]] @UUID[Actor.x]{GM}",
  "[url=x][sup]up [r: 1d6] {1+1}",
  "@everyone @here <@1> <@&2> <#3> <t:4:R> <:a:5>",
  "**b** __u__ ~~s~~ ||x|| `c` ```",
  "[free](https://example.com) https://example.com",
  "# title",
  "> quote",
  "-# small",
  '¯\\_(ツ)_/¯ "100%" $1 $& \\',
  "黒崎 一護 🗡️ مقاتل",
];

/** The summary and each step of a result, or of its `public`. */
export const linesOf = ({ summary, steps }) => [summary, ...steps.map((step) => step.text)];

/** Reads a recipe, and edits the one-line settings at its top as a user would. */
export function recipe(file, settings) {
  let source = readFileSync(new URL(`../${file}`, import.meta.url), "utf8");
  for (const [name, value] of Object.entries(settings)) {
    const line = new RegExp(`^((?:const|local|\\[h:) ${name} = ).*?([;\\]]?)$`, "m");
    assert.match(source, line);
    source = source.replace(line, (_, start, end) => start + value + end);
  }
  return source;
}
