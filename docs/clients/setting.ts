import assert from "node:assert/strict";

/** Returns one of the variables that ./run exports. */
export function setting(name: "OPEN_URL" | "TOKEN_URL" | "LIMITED_URL" | "OTHER_ORIGIN_URL" | "TOKEN"): string {
  const value = process.env[name];
  assert(value, `${name} is not set: start the tests with docs/clients/run`);
  return value;
}
