// `npm run dev`: serves the site from its source with Vite, which reloads the page after each edit.
import { prepare } from "./steps/prepare.mjs";
import { binOf, runNode } from "./steps/run.mjs";

await prepare();
runNode("Vite", [binOf("vite"), ...process.argv.slice(2)], { stdio: "inherit" });
