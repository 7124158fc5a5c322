// Serves the files of the built site, and sets the security headers of every response.

import type { RequestListener, ServerResponse } from "node:http";
import sirv from "sirv";

// Preact sets a style prop through the CSSOM, which `style-src` does not govern.
const CONTENT_POLICY = [
  "default-src 'self'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

const FIXED_HEADERS = new Map([
  ["X-Content-Type-Options", "nosniff"],
  ["Referrer-Policy", "no-referrer"],
  ["Vary", "Accept-Encoding"],
]);

/** In a cluster, a match's socket goes to whichever process holds it, at an address that this one does not know. */
export function setSecurityHeaders(response: ServerResponse, clustered: boolean): void {
  response.setHeader("Content-Security-Policy", `${CONTENT_POLICY}${clustered ? "; connect-src 'self' ws: wss:" : ""}`);
  for (const [name, value] of FIXED_HEADERS) response.setHeader(name, value);
}

/** Every name in this folder holds a hash of the file's content. */
const HASHED_FOLDER = "/assets/";
const CACHE_FOREVER = "public, max-age=31536000, immutable";

function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { "Content-Type": "text/plain; charset=utf-8", "Cache-Control": "no-store" });
  response.end(`${text}\n`);
}

/** Serves the built site, with the `.br` and `.gz` files that the build made of it. */
export function siteListener(folder: string): RequestListener {
  const serveFile = sirv(folder, {
    // Looks at the disk for each request: with a list made at the start, a rebuild would crash the server.
    dev: true,
    etag: true,
    brotli: true,
    gzip: true,
    setHeaders: (response, path) =>
      response.setHeader("Cache-Control", path.startsWith(HASHED_FOLDER) ? CACHE_FOREVER : "no-cache"),
  });
  return (request, response) => {
    if (request.method !== "GET" && request.method !== "HEAD") {
      return sendText(response.setHeader("Allow", "GET, HEAD"), 405, "Method not allowed");
    }
    const [path = ""] = (request.url ?? "").split("?");
    // An event's big screen gives this address, which is easier to type than one with a `#`.
    if (path.toLowerCase() === "/join") return sendText(response.setHeader("Location", "./#/join"), 302, "Found");
    const notFound = (): void => sendText(response, 404, "Not found");
    if (/\/(\.|%2e)/i.test(path)) return notFound();
    // Nothing here is worth fetching in parts, and sirv throws on a range that runs backwards.
    delete request.headers.range;
    serveFile(request, response, notFound);
  };
}
