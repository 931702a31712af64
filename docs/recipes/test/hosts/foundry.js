// A stand-in for Foundry VTT, with the habits that the macro has to survive.

import { setTimeout as sleep } from "node:timers/promises";
import { recipe } from "../fixtures.js";

const AsyncFunction = (async () => {}).constructor;
const isObject = (value) => value?.constructor === Object;
let ids = 0;
const newId = () => String(++ids).padStart(16, "0");

function merge(old, fresh) {
  if (!isObject(old) || !isObject(fresh)) return fresh ?? old;
  return Object.fromEntries(Object.keys({ ...old, ...fresh }).map((key) => [key, merge(old[key], fresh[key])]));
}

/** An actor whose flags merge, lie over a base actor's, and take time to save. */
export class Actor {
  isOwner = true;
  flags = {};

  constructor(sheet, base) {
    this.base = base;
    this.uuid = base ? `Scene.${newId()}.Token.${newId()}.${base.uuid}` : `Actor.${newId()}`;
    if (sheet) this.flags = { world: { refereeSheet: JSON.stringify(sheet) } };
  }

  getFlag(scope, key) {
    return merge(this.base?.flags, this.flags)[scope]?.[key];
  }

  async setFlag(scope, key, value) {
    await sleep(5);
    if (!this.isOwner) throw new Error("no permission");
    this.flags = merge(this.flags, { [scope]: { [key]: value } });
    return this;
  }

  get sheet() {
    return JSON.parse(this.getFlag("world", "refereeSheet"));
  }
}

export const linked = (name, actor) => ({ name, actor, document: { name, hidden: false } });
export const unlinked = (name, base) => linked(name, new Actor(null, base));

/** Each generation knows only its own method, setting and names of modes. */
function chatModes(generation, mode) {
  const old = { public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" };
  const [method, setting, spell] =
    generation >= 14 ? ["applyMode", "messageMode", (m) => m] : ["applyRollMode", "rollMode", (m) => old[m]];
  const whispers = { [spell("gm")]: ["gm"], [spell("blind")]: ["gm"], [spell("self")]: ["me"] };
  return {
    get: (scope, key) => (scope === "core" && key === setting ? spell(mode) : null),
    methods: {
      [method]: (message, given) => Object.assign(message, { whisper: whispers[given] ?? [], blind: given === spell("blind") }),
    },
  };
}

/** A die that is given its results has been evaluated, and so has a roll made of such dice. */
class Die {
  constructor({ number, faces, results = [] }) {
    Object.assign(this, { number, faces, results, evaluated: results.length > 0 });
  }
}

const fromTerms = (terms) => ({ formula: terms.map((die) => `${die.number}d${die.faces}`).join(), terms });

/**
 * Runs the macro as Foundry does, as the body of an async function. `pick` is the index that the user
 * chooses in a dialog, which is otherwise closed. `messages` are as the roll mode allows, and `whispers` are the GM's.
 */
export async function runMacro({ url, token = "", timeout = 15000, selected, targets, request, pick, generation = 13, mode = "public" }) {
  const [messages, whispers, dialogs, errors, notices] = [[], [], [], [], []];
  const prompt = async ({ content, ok }) => {
    dialogs.push(content);
    return pick === undefined ? null : ok.callback({}, { form: { querySelector: () => ({ selectedIndex: pick }) } });
  };
  const modes = chatModes(generation, mode);
  const names = {
    speaker: {},
    actor: selected[0]?.actor,
    token: selected[0],
    character: null,
    scope: { request },
    request,
    foundry: { applications: { api: { DialogV2: { prompt } } }, dice: { terms: { Die } } },
    canvas: { tokens: { controlled: selected } },
    game: { release: { generation }, settings: { get: modes.get }, user: { targets: new Set(targets) } },
    ui: { notifications: { error: (html) => errors.push(html), info: (html) => notices.push(html) } },
    Roll: { fromTerms },
    ChatMessage: {
      ...modes.methods,
      getSpeaker: (options) => ({ alias: options.token.name }),
      getWhisperRecipients: (name) => (name === "GM" ? [{ id: "the GM" }] : []),
      create: async (message) => (message.whisper?.join() === "the GM" ? whispers : messages).push(message),
    },
  };
  const source = recipe("foundry-attack.js", {
    REFEREE_URL: JSON.stringify(url),
    REFEREE_TOKEN: JSON.stringify(token),
    TIMEOUT_MS: timeout,
  });
  await new AsyncFunction(...Object.keys(names), source)(...Object.values(names));
  return { messages, whispers, dialogs, errors, notices };
}
