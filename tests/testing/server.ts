import { spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";

/** The built server, on a free port of this machine. */
export async function startServer() {
  const args = [resolve("dist/node/quadrille.js"), "serve", "--host", "127.0.0.1", "--port", "0"];
  const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
  const [line] = await once(child.stdout, "data");
  return { url: /http:\S+/.exec(line)[0], stop: () => child.kill() && once(child, "exit") };
}
