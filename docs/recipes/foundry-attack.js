// Referee for Foundry VTT v13 and v14: the selected token uses a technique on
// the targeted one. Paste this whole file into a script macro.

const REFEREE_URL = "http://localhost:8080";
// The service's --token, if it has one. Every player can read a macro.
const REFEREE_TOKEN = "";
// The `side` on the players' sheets. Chat is told what that side may know.
const PARTY = "party";
// What to add to every request, in each game. Another macro may lay its own over
// it: macro.execute({ request: { technique: "Longbow", distance: 12 } }).
const REQUEST = { faded: {}, envious: {} };
const TIMEOUT_MS = 15000;

// The sheet is kept as JSON text. Foundry merges an object into the old flag,
// and an unlinked token's into its base actor's, so a field that the rules
// removed (a hiding place, a grapple) would come back.
const SHEET_FLAG = "refereeSheet";

/**
 * A token as the macro read it.
 * @typedef {object} Fighter
 * @property {Token.Implementation} token
 * @property {Actor.Implementation} holder
 * @property {string} stored Its flag at that moment.
 * @property {Partial<Referee.Sheet>} own That flag, parsed.
 * @property {Referee.Sheet} sheet With what the token adds.
 */

/**
 * Makes text inert in chat. Foundry looks for [[rolls]] and @UUID[links] after
 * it has parsed the HTML, so each bracket also gets an invisible word joiner.
 * @param {string} text
 */
function inert(text) {
  return text.replace(/[&<>"']/g, (c) => `&#${c.charCodeAt(0)};`).replaceAll("[", "\u2060[");
}

/** @param {unknown} error */
function reason(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Reads a token. Its actor is its own when it is unlinked, so the actor's UUID
 * tells apart tokens that share a name.
 * @param {Token.Implementation} token
 * @returns {Fighter}
 */
function fighter(token) {
  const { name, actor: holder } = token;
  if (!holder) throw new Error(`${name} has no actor.`);
  if (!holder.isOwner) {
    throw new Error(`You do not own ${name}, so its sheet could not be stored. Ask the GM to run this action.`);
  }
  const stored = holder.getFlag("world", SHEET_FLAG);
  if (typeof stored !== "string") throw new Error(`${name} needs a sheet, as JSON text, in the flag world.${SHEET_FLAG}.`);
  try {
    /** @type {Partial<Referee.Sheet>} */
    const own = { ...JSON.parse(stored) };
    return { token, holder, stored, own, sheet: { ...own, id: holder.uuid, name, ...(token.document.hidden && { unseen: true }) } };
  } catch (cause) {
    throw new Error(`The sheet of ${name} is not JSON: ${reason(cause)}`, { cause });
  }
}

/**
 * Returns the name of a sheet's only technique, or asks which. It is undefined
 * for a sheet with none, and null if the user closes the dialog.
 * @param {Referee.Sheet} sheet
 */
async function chooseTechnique({ techniques }) {
  const names = Array.isArray(techniques) ? techniques.map((technique) => String(technique?.name)) : [];
  if (names.length <= 1) return names[0];
  const options = names.map((name, i) => `<option value="${i}">${inert(name)}</option>`).join("");
  /** @type {foundry.applications.api.DialogV2.PromptConfig} */
  const dialog = {
    window: { title: "Technique" },
    content: `<select name="technique" aria-label="Technique" autofocus>${options}</select>`,
    ok: { callback: (_, button) => button.form?.querySelector("select")?.selectedIndex },
    rejectClose: false,
  };
  /** @type {unknown} */
  const index = await foundry.applications.api.DialogV2.prompt(dialog);
  return typeof index === "number" ? names[index] : null;
}

/**
 * @param {string} route
 * @param {object} request
 * @returns {Promise<Referee.SingleResult>}
 */
async function resolve(route, request) {
  const response = await fetch(`${REFEREE_URL.replace(/\/+$/, "")}/v1/${route}`, {
    method: "POST",
    headers: {
      "Content-Type": "application/json",
      ...(REFEREE_TOKEN ? { Authorization: `Bearer ${REFEREE_TOKEN}` } : {}),
    },
    body: JSON.stringify(request),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((/** @type {unknown} */ cause) => {
    // A browser reports a CORS refusal just as it does a service that is down.
    throw new Error(`No answer from ${REFEREE_URL}. Is it running, and does it allow this origin?`, { cause });
  });

  /** @type {Referee.SingleResult | Partial<Referee.Problem>} */
  const answer = { ...(await response.json().catch(() => null)) };
  if ("steps" in answer) return answer;
  const faults = answer.errors?.map((fault) => `${fault.pointer}: ${fault.detail}`).join(" ");
  throw new Error(faults ?? answer.detail ?? `${REFEREE_URL} answered ${response.status}, but not as Referee does.`);
}

/**
 * Rebuilds the service's dice as rolls that have already fallen, so that
 * Foundry does not roll again. A sum thrown at the table has no faces to show.
 * @param {Referee.Step[]} steps
 */
function fallenDice(steps) {
  return steps.flatMap(({ roll }) => {
    if (!roll?.faces?.length) return [];
    const results = roll.faces.map((result) => ({ result, active: true }));
    return Roll.fromTerms([new foundry.dice.terms.Die({ number: roll.count, faces: roll.sides, results })]);
  });
}

/** @param {Referee.Account} account */
function html({ summary, steps }) {
  return `<p><strong>${inert(summary)}</strong></p><ol>${steps.map((step) => `<li>${inert(step.text)}</li>`).join("")}</ol>`;
}

/**
 * Posts the players' view, with only its dice, to whoever the user's roll mode allows.
 * @param {Referee.Account} account
 * @param {Fighter} speaking
 */
async function postPublic(account, { token, sheet }) {
  const message = {
    speaker: sheet.unseen ? { alias: "Referee" } : ChatMessage.getSpeaker({ token: token.document }),
    content: html(account),
    rolls: fallenDice(account.steps),
  };
  // v14 renamed both the method and the setting. The old setting can read as
  // empty there, which would make a private roll public.
  if (game.release.generation >= 14) /** @type {ChatMessageV14} */ (ChatMessage).applyMode(message, game.settings.get("core", "messageMode"));
  else ChatMessage.applyRollMode(message, game.settings.get("core", "rollMode") ?? "roll");
  await ChatMessage.create(message);
}

/**
 * Whispers the whole working. It carries no rolls, since Foundry would show
 * everyone that a whisper with rolls was made.
 * @param {Referee.Account} account
 */
async function whisperToGM(account) {
  const whisper = ChatMessage.getWhisperRecipients("GM").map((user) => user.id);
  await ChatMessage.create({ speaker: { alias: "Referee" }, content: html(account), whisper });
}

/**
 * Stores a sheet without what came from the token, which a copy must not keep.
 * @param {Fighter} before
 * @param {Referee.Sheet} after
 */
async function store({ holder, own, sheet }, after) {
  const text = JSON.stringify({ ...after, id: undefined, name: undefined, side: own.side, unseen: own.unseen });
  try {
    await holder.setFlag("world", SHEET_FLAG, text);
  } catch (cause) {
    throw new Error(`The action stands, but the sheet of ${sheet.name} was not stored: ${reason(cause)}`, { cause });
  }
}

async function run() {
  const [selected, ...others] = canvas.tokens?.controlled ?? [];
  const [targeted, ...further] = game.user.targets;
  if (!selected || others.length > 0) throw new Error("Select exactly one token to act with.");
  if (further.length > 0) throw new Error("Target at most one token.");
  const actor = fighter(selected);
  const target = targeted && fighter(targeted);
  if (actor.sheet.id === target?.sheet.id) throw new Error("The selected and the targeted token are the same actor.");
  const fighters = target ? [actor, target] : [actor];

  const system = "max_health" in actor.sheet ? "envious" : "faded";
  /** @type {Record<string, unknown>} */
  const given = { ...REQUEST[system], ...scope.request };
  const technique = given.technique ?? (await chooseTechnique(actor.sheet));
  if (technique === null) return;
  const audience = fighters.some(({ sheet }) => String(sheet.side).toLowerCase() === PARTY.toLowerCase()) ? PARTY : undefined;
  const request = { ...given, technique, audience, actor: actor.sheet, target: target?.sheet };

  const result = await resolve(`${system}/${technique === undefined ? "attack" : "use"}`, request);
  if (fighters.some(({ holder, stored }) => holder.getFlag("world", SHEET_FLAG) !== stored)) {
    throw new Error("A sheet changed while the action was being resolved. Run it again.");
  }
  if (result.public) await postPublic(result.public, actor);
  else ui.notifications.info(`Referee: Only the GM was told, since nobody in this is on the side ${inert(PARTY)}.`);
  await whisperToGM(result);
  await Promise.all([target && result.target && store(target, result.target), store(actor, result.actor)]);
}

// A double click would start two actions from the same sheets, and lose one.
if (globalThis.refereeBusy) {
  ui.notifications.error("Referee: The last action is still being resolved.");
} else {
  globalThis.refereeBusy = true;
  try {
    await run();
  } catch (error) {
    ui.notifications.error(`Referee: ${inert(reason(error))}`);
  } finally {
    globalThis.refereeBusy = false;
  }
}
