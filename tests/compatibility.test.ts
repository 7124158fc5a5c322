// Checks that the supported versions of Node and of browsers agree between the build, the package and the READMEs.
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import config from "../vite.config.mjs";

const ROOT = new URL("../", import.meta.url);
const read = (path) => readFileSync(new URL(path, ROOT), "utf8");

test("the package asks for the Node versions that Vite needs", () => {
  const nodeOf = (path) => JSON.parse(read(path)).engines.node;
  expect(nodeOf("package.json")).toBe(nodeOf("node_modules/vite/package.json"));
});

test.each(["README.md", "README.fr.md"])("%s states the browsers that the site is built for", (path) => {
  const text = read(path).toLowerCase();
  for (const target of config.build.target) {
    const [, browser, version] = /^([a-z]+)(.+)$/.exec(target);
    expect(text).toMatch(new RegExp(`${browser} (o[ru] \\w+ )?${version}\\b`));
  }
});

test("light-dark() is used only in stylesheets, where the build rewrites it for older browsers", () => {
  const files = readdirSync(fileURLToPath(new URL("src", ROOT)), { recursive: true, encoding: "utf8" });
  expect(files.filter((path) => /\.(tsx?|html)$/.test(path) && read(`src/${path}`).includes("light-dark("))).toEqual(
    [],
  );
});
