// A stand-in for MapTool. It is not MapTool's parser: it reads only the forms
// that the macro uses, whose expressions also happen to be JavaScript. So it
// proves the macro's logic and its request, but not that MapTool takes its syntax.

import assert from "node:assert/strict";
import { recipe } from "../fixtures.js";

const AsyncFunction = (async () => {}).constructor;

const forms = [
  [/^\[h: (.*)\]$/, "$1;"],
  [/^\[h, if\((.*?)\): (.*)\]$/, "if ($1) $2;"],
  [/^\[h, if\((.*?)\), code: \{$/, "if ($1) {"],
  [/^\}\]$/, "}"],
  [/^\[h, foreach\((\w+), (\w+)\): (.*)\]$/, "for ($1 of items($2)) $3;"],
  [/^\[h, foreach\((\w+), (\w+)\), code: \{$/, "for ($1 of items($2)) {"],
];

function translate(line) {
  const form = forms.find(([pattern]) => pattern.test(line));
  assert.ok(form, `the stand-in cannot read: ${line}`);
  return line.replace(...form).replace("REST.post", "await REST.post");
}

function parse(value) {
  try {
    return typeof value === "string" ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

// MapTool's JSON functions store text that looks like a number as a number.
const coerce = (value) => (typeof value === "string" && /^\d+$/.test(value) ? Number(value) : value);

const json = {
  get: (from, key) => parse(from)[key] ?? "",
  length: (list) => parse(list).length,
  type: (value) => ({ Object: "OBJECT", Array: "ARRAY" })[parse(value)?.constructor.name] ?? "UNKNOWN",
  contains: (object, key) => key in parse(object),
  append: (list, value) => [...parse(list), coerce(value)],
  set: (object, key, value, ...more) => (key ? json.set({ ...parse(object), [key]: coerce(value) }, ...more) : object),
};

// It does not throw. With no answer, it returns an object that has only `error`.
async function restPost(url, payload, mediaType, headers, fullResponse) {
  assert.equal(fullResponse, 1, "MapTool would throw away a refusal");
  const pairs = Object.entries(parse(headers)).flatMap(([name, values]) => values.map((value) => [name, value]));
  try {
    const response = await fetch(url, { method: "POST", body: JSON.stringify(payload), headers: [...pairs, ["Content-Type", mediaType]] });
    return JSON.stringify({ status: response.status, body: parse(await response.text()) });
  } catch {
    return { error: "java.io.IOException: unexpected end of stream" };
  }
}

// MapTool takes these for a faked roll: it drops the message, and reports its sender.
const CHEATING = /[«»]|&(laquo|raquo|#171|#187|#xAB|#xBB)/;

class Halt extends Error {}

/**
 * Runs the macro on tokens, given as their RefereeSheet text by id. `pick` is the index that the user chooses in
 * a dialog, which is otherwise cancelled. It returns what everyone, the GM and the user each read, the labels
 * that were offered, the sheets, and every variable that was set.
 */
export async function runMacro({ url, token = "", party = "party", request = {}, impersonated, selected, sheets, pick, isGM = false }) {
  const source = recipe("maptool-attack.mtscript", {
    refereeUrl: JSON.stringify(url),
    refereeToken: JSON.stringify(token),
    refereeParty: JSON.stringify(party),
    refereeRequest: `'${JSON.stringify(request)}'`,
  });
  const properties = { RefereeSheet: { ...sheets } };
  const outcome = { all: "", gm: "", self: "", offered: [], sheets: properties.RefereeSheet };
  const variables = {};
  const functions = {
    json,
    REST: { post: restPost },
    getImpersonated: () => impersonated,
    getSelected: () => JSON.stringify(selected),
    getProperty: (name, id) => properties[name][id] ?? "",
    setProperty: (name, value, id) => (properties[name][id] = JSON.stringify(value)),
    isGM: () => isGM,
    decode: decodeURIComponent,
    lower: (text) => String(text).toLowerCase(),
    replace: (text, pattern, replacement) => text.replace(new RegExp(pattern, "g"), replacement),
    listAppend: (list, item) => (list ? `${list},${item}` : item),
    items: (list) => (Array.isArray(list) ? list : list.split(",")),
    input: (specifier) => {
      const [name, labels, , type, ...rest] = specifier.split("|");
      assert.deepEqual([type, rest, specifier.includes("##")], ["LIST", [], false]);
      [outcome.offered, variables[name]] = [labels.split(","), pick];
      return pick !== undefined;
    },
    broadcast: (html, readers) => {
      assert.doesNotMatch(html, CHEATING);
      outcome[readers] += html;
    },
    abort: (proceed) => {
      if (!proceed) throw new Halt("");
    },
    assert: (condition, message) => {
      if (!condition) throw new Halt(message);
    },
  };
  const scope = new Proxy(variables, {
    has: () => true,
    get: (_, name) => (name === Symbol.unscopables ? undefined : (functions[name] ?? variables[name] ?? assert.fail(`MapTool would ask for ${name}`))),
  });
  const lines = source.split("\n").map((line) => line.trim()).filter(Boolean);
  try {
    await new AsyncFunction("scope", `with (scope) {\n${lines.map(translate).join("\n")}\n}`)(scope);
    assert.fail("MapTool would post the end of the macro under the token's name");
  } catch (error) {
    if (!(error instanceof Halt)) throw error;
    outcome.self = error.message;
  }
  return { ...outcome, variables: Object.keys(variables) };
}
