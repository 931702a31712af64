// Foundry VTT's own API comes from the community's types, which describe v13.
// This adds what is the macro's, and the two names that v14 changed.

import "@league-of-foundry-developers/foundry-vtt-types/lenient";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface FlagConfig {
    Actor: { world: { refereeSheet: string } };
  }

  interface SettingConfig {
    "core.messageMode": string;
  }
}

declare global {
  type ChatMessageV14 = typeof ChatMessage & { applyMode(data: ChatMessage.CreateData, mode: string): void };

  /** What was passed to `macro.execute`. */
  const scope: { request?: Record<string, unknown> };
  var refereeBusy: boolean | undefined;
}
