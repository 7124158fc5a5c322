// Turns a room's updates into the bytes that one socket is sent.

import type { PatchedUpdate, Update } from "../../protocol/messages.ts";
import { diff } from "../../protocol/patch.ts";

/** Spectators share one update, and so its bytes, if they also had the same view before it. */
const encoded = new WeakMap<Update, Map<unknown, Buffer>>();

/** The end of a match reveals so much that its view is sent whole. */
function withPatch(update: Update, knownView: unknown): PatchedUpdate {
  const { play } = update;
  if (knownView === undefined || !play || play.result) return update;
  return { ...update, play: { ...play, view: undefined }, viewPatch: diff(knownView, play.view) ?? {} };
}

/** Returns the encoder of one socket, which must be sent everything that it encodes. */
export function updateEncoder(patches: boolean): (update: Update) => Buffer {
  let knownView: unknown;
  return (update) => {
    // An update with answers is for one client only.
    const byKnownView = update.answers ? undefined : (encoded.get(update) ?? new Map<unknown, Buffer>());
    const bytes = byKnownView?.get(knownView) ?? Buffer.from(JSON.stringify(withPatch(update, knownView)));
    if (byKnownView) encoded.set(update, byKnownView.set(knownView, bytes));
    if (patches && update.play) knownView = update.play.view;
    return bytes;
  };
}
