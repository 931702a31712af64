// Turns an answer from Referee into Discord messages that are safe to send:
// some for the players' channel, and the rest for the GM. None holds the seed.

// Counted here in UTF-16 units, which is never fewer than characters.
const LIMIT = 2000;
const SUPPRESS_EMBEDS = 4;
const EPHEMERAL = 64;

/**
 * Names are users' text. Escaping every ASCII punctuation mark, and not a list
 * of today's markdown, also disarms links, mentions, emoji and timestamps.
 * @param {string} text
 */
function escape(text) {
  return text.replace(/[!-/:-@[-`{-~]/g, "\\$&");
}

/**
 * One action's summary has at most 500 characters, so its bold is never split.
 * @param {Referee.Account} account
 */
function accountLines({ summary, steps }) {
  return [`**${escape(summary)}**`, ...steps.map((step) => escape(step.text))];
}

/** @param {Referee.Standing[]} [board] */
function boardLines(board) {
  if (!board?.length) return [];
  const standings = board.map(({ name, up, pools = [], band, conditions }) => {
    const health = band ? [band.replaceAll("_", " ")] : pools.map((pool) => `${pool.label} ${pool.value}/${pool.max}`);
    return escape(`${name}${up ? " (up)" : ""}: ${[...health, ...conditions.map((condition) => condition.label)].join(", ")}`);
  });
  return ["**Board**", ...standings];
}

/** @param {Referee.Problem} problem */
function problemLines({ detail, errors, error_count = 0 }) {
  const faults = errors?.map((fault) => `${fault.pointer}: ${fault.detail}`) ?? [detail];
  const unlisted = error_count - faults.length;
  if (unlisted > 0) faults.push(`And ${unlisted} more.`);
  return ["**Refused**", ...faults.map(escape)];
}

/**
 * Packs lines into as many messages as they need. Only a line that fits in no
 * message is split, and never inside an escape or a surrogate pair.
 * @param {string[]} escaped
 * @param {number} flags
 * @returns {{content: string, allowed_mentions: {parse: string[]}, flags: number}[]}
 */
function pack(escaped, flags) {
  const texts = [];
  let text = "";
  for (const line of escaped) {
    if (text && text.length + 1 + line.length > LIMIT) {
      texts.push(text);
      text = "";
    }
    if (text) text += "\n";
    for (const [atom] of line.matchAll(/\\?./gsu)) {
      if (text.length + atom.length > LIMIT) {
        texts.push(text);
        text = "";
      }
      text += atom;
    }
  }
  if (text) texts.push(text);
  return texts.map((content) => ({ content, allowed_mentions: { parse: [] }, flags }));
}

/**
 * Returns what the players may read, as bodies for Discord's Create Message or
 * Execute Webhook, to be sent in order. The request must have had an `audience`.
 * @param {Referee.Result | Referee.Replay | Referee.Problem} answer
 */
export function publicMessages(answer) {
  // A refusal's detail is worded for the GM, and may quote a foe's sheet.
  if ("code" in answer) return pack(["**Refused**", escape(answer.code.replaceAll("_", " "))], SUPPRESS_EMBEDS);
  if (!answer.public) throw new Error("This answer has no `public`. Send the players' side as `audience`.");
  const accounts = "results" in answer ? answer.results.flatMap((result) => result.public ?? []) : [answer.public];
  return pack([...accounts.flatMap(accountLines), ...boardLines(answer.public.board)], SUPPRESS_EMBEDS);
}

/**
 * Returns the whole working, for a channel that only the GM reads. `ephemeral`
 * is for a reply to the GM's own command: it shows to whoever gave the command.
 * @param {Referee.Result | Referee.Replay | Referee.Problem} answer
 */
export function gmMessages(answer, { ephemeral = false } = {}) {
  const flags = SUPPRESS_EMBEDS | (ephemeral ? EPHEMERAL : 0);
  if ("code" in answer) return pack(problemLines(answer), flags);
  const accounts = "results" in answer ? answer.results : [answer];
  return pack([...accounts.flatMap(accountLines), ...boardLines(answer.board)], flags);
}
