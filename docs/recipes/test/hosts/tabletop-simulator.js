// Drives the Lua stand-in, and makes its web requests for it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { recipe } from "../fixtures.js";

const standIn = fileURLToPath(new URL("tabletop-simulator.lua", import.meta.url));

async function webRequest({ url, ...options }) {
  try {
    const response = await fetch(url, options);
    return { is_error: false, response_code: response.status, text: await response.text() };
  } catch (error) {
    return { is_error: true, response_code: 0, error: error.message, text: "" };
  }
}

/** Presses the game key. `request` is Lua source for the REQUEST setting. */
export async function pressKey({ url, token = "", request: setting, presses = 1, color = "Red", seats = ["Red", "Black"], host = "Black", ...scene }) {
  const script = recipe("tabletop-simulator.lua", {
    REFEREE_URL: JSON.stringify(url),
    REFEREE_TOKEN: JSON.stringify(token),
    ...(setting && { REQUEST: setting }),
  });
  const lua = spawn("lua5.4", [standIn], { stdio: ["pipe", "pipe", "inherit"] });
  await once(lua, "spawn");
  const send = (value) => lua.stdin.write(`${JSON.stringify(value)}\n`);
  send({ ...scene, script, presses, color, seats, host });
  for await (const line of createInterface({ input: lua.stdout })) {
    const { request, ...outcome } = JSON.parse(line);
    if (!request) return outcome;
    send(await webRequest(request));
  }
  assert.fail("the Lua script ended early");
}
