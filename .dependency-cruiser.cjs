const TEST_CODE = "^tests/|\\.test\\.tsx?$|/testing/";
const PURE = "^src/(kernel|games/[^/]+/(rules|bots))/|/library\\.ts$";
const MANIFEST = "^src/games/[^/]+/index\\.ts$";

/** Tests may reach across floors, so each rule is about the product's own code. */
const forbid = (name, from, to) => ({ name, severity: "error", from: { path: from, pathNot: TEST_CODE }, to });

module.exports = {
  forbidden: [
    forbid("kernel-is-floor-0", "^src/kernel/", { path: "^src/", pathNot: "^src/kernel/" }),
    forbid("ui-and-protocol-are-floor-1", "^src/(ui|protocol)/", { path: "^src/", pathNot: "^src/(kernel|$1)/" }),
    forbid("games-are-floor-2", "^src/games/", { path: "^src/(app|server|cli|library)/" }),
    forbid("games-never-meet", "^src/games/([^/]+)/", {
      path: "^src/games/",
      pathNot: "^src/games/($1/|(manifest|terminal)\\.ts$)",
    }),
    forbid("games-only-through-the-list", "^src/(app|server|cli|library)/", {
      path: "^src/games/",
      pathNot: "^src/games/[^/]+$",
    }),
    forbid("the-list-holds-manifests", "^src/games/[^/]+$", { path: "^src/games/[^/]+/", pathNot: MANIFEST }),
    forbid("app-stays-in-the-browser", "^src/app/", { path: "^src/(server|cli)/" }),
    forbid("node-has-no-page", "^src/(server|cli|library)/", { path: "^src/(app|ui)/" }),
    forbid("server-knows-no-command", "^src/server/", { path: "^src/cli/" }),
    forbid("pure-code-has-no-screen", PURE, {
      path: "^src/ui/|/(screens|commands)/|node_modules/(@types/)?react|^game-icon:",
    }),
    forbid("pure-code-has-no-node", PURE, { dependencyTypes: ["core"] }),
    forbid("manifest-parts-are-lazy", MANIFEST, {
      path: "^src/games/[^/]+/",
      dynamic: false,
      dependencyTypesNot: ["type-only"],
    }),
    forbid("no-cycle", "^src/", { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } }),
    forbid("no-test-code-in-the-product", "^src/", { path: TEST_CODE }),
    forbid("every-import-resolves", "^src/", { couldNotResolve: true, pathNot: "^game-(icon|covers):" }),
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "types", "default"] },
  },
};
