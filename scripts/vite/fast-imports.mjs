// A Vite plugin for Vitest that speeds up tests of the rules and bots.
//
// Vitest turns each use of an imported name into a call to a getter on a slow, dictionary-like object, which dominates
// an engine's inner loops. Once a module has run, this plugin replaces its getters with their values.

const PURE_MODULE = /\/src\/(kernel|games\/[^/]+\/(rules|bots))\/.*(?<!\.test)\.ts$/;

/** V8 gives an object fast properties once it has served as a prototype. */
const EPILOGUE = `
for (const [name, value] of Object.entries(__vite_ssr_exports__))
  Object.defineProperty(__vite_ssr_exports__, name, { value });
for (let uses = 0, heir = Object.create(__vite_ssr_exports__); uses < 20; uses++) heir.absent;
`;

export function fastImports() {
  return {
    name: "fast-imports",
    // A module whose exports can be reassigned needs its getters.
    transform: (code, id) =>
      PURE_MODULE.test(id) && !code.includes("export let") ? { code: code + EPILOGUE, map: null } : undefined,
  };
}
