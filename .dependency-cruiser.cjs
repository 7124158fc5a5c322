// The architecture's import rules: which layer may import which. `npm test -- layers` checks them.

const TEST_CODE = "^tests/|\\.test\\.tsx?$|/testing/";
const PURE = "^src/(kernel|games/[^/]+/(rules|bots))/|/(library|ladder|event-rules)\\.ts$";
const MANIFEST = "^src/games/[^/]+/index\\.ts$";
const MODES = "^src/games/[^/]+/modes\\.ts$";

/** Tests may reach across layers, so each rule is about the product's own code. */
const forbid = (name, from, to) => ({ name, severity: "error", from: { path: from, pathNot: TEST_CODE }, to });

module.exports = {
  forbidden: [
    forbid("kernel-imports-no-layer", "^src/kernel/", { path: "^src/", pathNot: "^src/kernel/" }),
    forbid("ui-and-protocol-import-only-kernel", "^src/(ui|protocol)/", {
      path: "^src/",
      pathNot: "^src/(kernel|$1)/",
    }),
    forbid("games-import-no-higher-layer", "^src/games/", { path: "^src/(catalog|app|server|cli|library)/" }),
    forbid("catalog-imports-no-higher-layer", "^src/catalog/", { path: "^src/(app|server|cli|library)/" }),
    forbid("games-never-import-each-other", "^src/games/([^/]+)/", {
      path: "^src/games/",
      pathNot: "^src/games/($1/|(manifest|mode|ladder|commands|event-rules)\\.ts$)",
    }),
    forbid("games-only-through-the-catalog", "^src/(app|server|cli|library)/", {
      path: "^src/games/",
      pathNot: "^src/games/[^/]+$",
    }),
    forbid("catalog-imports-only-manifests", "^src/(catalog/|games/[^/]+$)", {
      path: "^src/games/[^/]+/",
      pathNot: MANIFEST,
    }),
    forbid("app-imports-no-node-layer", "^src/app/", { path: "^src/(server|cli)/" }),
    forbid("node-layers-import-no-screens", "^src/(server|cli|library)/", { path: "^src/(app|ui)/" }),
    forbid("matches-import-no-other-feature", "^src/server/matches/", {
      path: "^src/server/[^/]+/",
      pathNot: "^src/server/(matches|players|db|http)/",
    }),
    forbid("colyseus-stays-in-its-folder", "^src/(?!server/colyseus/)", {
      path: "node_modules/@?colyseus",
    }),
    forbid("server-imports-no-cli", "^src/server/", { path: "^src/cli/" }),
    forbid("pure-code-imports-no-screens", PURE, {
      path: "^src/ui/|/(screens|commands)/|node_modules/(@types/)?react|^game-icon:",
    }),
    forbid("pure-code-imports-no-node", PURE, { dependencyTypes: ["core"] }),
    forbid("manifest-parts-are-lazy", `${MANIFEST}|${MODES}`, {
      path: "^src/games/[^/]+/|^src/ui/|node_modules/",
      pathNot: MODES,
      dynamic: false,
      dependencyTypesNot: ["type-only"],
    }),
    forbid("no-cycle", "^src/", { circular: true }),
    forbid("no-test-code-in-the-product", "^src/", { path: TEST_CODE }),
    forbid("every-import-resolves", "^src/", {
      couldNotResolve: true,
      pathNot: "^(game-icon|game-card-texts|language-names):",
    }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "types", "default"] },
  },
};
