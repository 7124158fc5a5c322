// `npm start` and `npm run quadrille`: builds what is out of date, then runs the `quadrille` command.
import { bundleCommand, bundleSite } from "./steps/bundle.mjs";
import { prepare } from "./steps/prepare.mjs";

const args = process.argv.slice(2);
const [command = "serve"] = args;
const helpOrVersion = args.some((arg) => ["-h", "--help", "-V", "--version"].includes(arg));

await prepare();
await bundleCommand();
if ((command === "serve" || command.startsWith("-")) && !helpOrVersion) await bundleSite();

// npm moves to the project's root, but a file's name is relative to where it was typed.
process.chdir(process.env.INIT_CWD ?? ".");
await import("../dist/node/quadrille.js");
