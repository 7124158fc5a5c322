// Reads a request's body from Node's own stream. Hono would first wrap it in a web stream, which costs more than most routes.

import type { IncomingMessage } from "node:http";
import { json } from "node:stream/consumers";
import { malformed } from "./malformed.ts";
import { RefusalError, refuse } from "./refusal-error.ts";

async function* chunksOf(request: IncomingMessage, maxBytes: number): AsyncGenerator<Buffer> {
  if (Number(request.headers["content-length"]) > maxBytes) refuse({ code: "message-too-big" });
  let bytes = 0;
  // The socket must outlive a refusal, which is sent on it.
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    bytes += chunk.length;
    yield bytes > maxBytes ? refuse({ code: "message-too-big" }) : chunk;
  }
}

export function readJson(request: IncomingMessage, maxBytes: number): Promise<unknown> {
  return json(chunksOf(request, maxBytes)).catch((error) =>
    refuse(error instanceof RefusalError ? error.refusal : malformed()),
  );
}
