// Calls the service as a tabletop's macro does: with fetch, from a page on another origin.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { setting } from "../setting.js";
import { launch } from "./chromium.js";

const browser = await launch();
const tabletop = createServer((_, response) => response.end("<!doctype html><title>A tabletop</title>"));
after(() => Promise.all([browser.close(), tabletop.close()]));
await once(tabletop.listen(0, "127.0.0.1"), "listening");
const address = tabletop.address();
assert(address && typeof address === "object");
const page = await browser.newPage();
await page.goto(`http://127.0.0.1:${address.port}/`);

const route = "/v1/faded/attack";
const attack = { actor: { name: "Aoi", max_hits: 9 }, target: { name: "Door", kind: "object", max_hits: 9 } };

/** Posts JSON from the page, which takes a preflight, and returns what the page may read of the answer. */
function post(url: string, { body = JSON.stringify(attack), headers = {} }: { body?: string; headers?: object } = {}) {
  const init = { method: "POST", body, headers: { "Content-Type": "application/json", ...headers } };
  return page.evaluate(
    async ({ url, init }) => {
      const response = await fetch(url, init);
      const headers = Object.fromEntries(response.headers);
      return { type: response.type, status: response.status, headers, text: await response.text() };
    },
    { url, init },
  );
}

test("a page reads a result, with no token", async () => {
  const { type, status, headers, text } = await post(setting("OPEN_URL") + route);
  assert.deepEqual([type, status, JSON.parse(text).outcome], ["cors", 200, "hit"]);
  assert(headers["x-request-id"]);
});

test("a page reads a result as text, with a token", async () => {
  const headers = { Authorization: `Bearer ${setting("TOKEN")}`, Accept: "text/plain" };
  const { status, text } = await post(setting("TOKEN_URL") + route, { headers });
  assert.equal(status, 200);
  assert.match(text, /^[^{]*Aoi hits Door/);
});

test("a page is told that it lacks the token", async () => {
  for (const sent of [{}, { Authorization: "Bearer another" }]) {
    const { status, headers, text } = await post(setting("TOKEN_URL") + route, { headers: sent });
    assert.deepEqual([status, JSON.parse(text).code], [401, "unauthorized"]);
    assert.match(headers["www-authenticate"] ?? "", /^Bearer/);
  }
});

const errors = [
  { status: 400, code: "malformed_json", body: "{" },
  { status: 404, code: "not_found", path: "/v1/faded/tickle" },
  { status: 405, code: "method_not_allowed", path: "/v1/systems", allow: "GET, HEAD" },
  { status: 409, code: "cannot_act", body: JSON.stringify({ actor: attack.target, target: attack.actor }) },
  { status: 413, code: "body_too_large", body: " ".repeat(2 ** 20 + 1) },
  { status: 422, code: "invalid_request", body: "{}" },
];
for (const { status, code, path = route, body = JSON.stringify(attack), allow } of errors) {
  test(`a page reads a ${status}, with a token and without`, async () => {
    for (const got of [
      await post(setting("OPEN_URL") + path, { body }),
      await post(setting("TOKEN_URL") + path, { body, headers: { Authorization: `Bearer ${setting("TOKEN")}` } }),
    ]) {
      assert.deepEqual([got.status, JSON.parse(got.text).code, got.headers.allow], [status, code, allow]);
    }
  });
}

test("a page is told how long to wait", async () => {
  const answers = await Promise.all(Array.from({ length: 8 }, () => post(setting("LIMITED_URL") + route)));
  assert.equal(answers.find(({ status }) => status === 429)?.headers["retry-after"], "2");
});

test("a page reads nothing from a server that allows only another origin", async () => {
  assert((await fetch(`${setting("OTHER_ORIGIN_URL")}/healthz`)).ok, "the server should be up");
  await assert.rejects(post(setting("OTHER_ORIGIN_URL") + route), /Failed to fetch/);
});
