// A proxy that lets the site be shown in an <iframe>. The windows of WebKitGTK and Firefox cannot be made as narrow as a
// phone, but a frame can. The site's own security policy forbids frames, and the proxy lifts only that rule.
import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { connect } from "node:net";

/** The path of the page that holds the frame. */
export const FRAME_PATH = "frame";

export async function startFramingProxy(siteUrl: string) {
  const { hostname, port } = new URL(siteUrl);
  const proxy = createServer((request, response) => {
    const { url: path, method, headers } = request;
    if (path === `/${FRAME_PATH}`)
      return response
        .setHeader("Content-Type", "text/html")
        .end('<!doctype html><iframe style="position:fixed;inset:0;border:0"></iframe>');
    const forwarded = forward({ hostname, port, path, method, headers }, (answer) => {
      const policy = answer.headers["content-security-policy"]?.replace(
        "frame-ancestors 'none'",
        "frame-ancestors 'self'",
      );
      answer.pipe(
        response.writeHead(answer.statusCode, {
          ...answer.headers,
          ...(policy && { "content-security-policy": policy }),
        }),
      );
    });
    request.pipe(forwarded.on("error", () => response.destroy()));
  });
  proxy.on("upgrade", ({ url, headers }, socket) => {
    const upstream = connect(Number(port), hostname).on("error", () => socket.destroy());
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    upstream.write(`GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    socket
      .on("error", () => upstream.destroy())
      .pipe(upstream)
      .pipe(socket);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${proxy.address().port}/`, close: () => proxy.close().closeAllConnections() };
}
