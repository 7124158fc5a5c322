// Vitest's configuration: one project for each kind of test that needs no browser.
import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { fastImports } from "./scripts/vite/fast-imports.mjs";
import { gameCardTexts } from "./scripts/vite/game-card-texts.mjs";
import { gameIcons } from "./scripts/vite/game-icons.mjs";

const shared = { environment: "node", testTimeout: 120_000, hookTimeout: 120_000 };

/**
 * Tests of pure code: the kernel, rules and bots. They share a process, so that each file does not load and warm up the
 * same modules again. So they must not mock a module, or leave a global changed.
 */
const PURE_TESTS = ["src/{kernel,catalog}/**/*.test.ts", "src/games/*/{rules,bots}/**/*.test.ts", "tests/*.test.ts"];

/** A project for the tests of one folder, which run the product that `globalSetup` builds. */
const built = (name, globalSetup) => ({
  extends: true,
  test: { ...shared, name, include: [`tests/${name}/**/*.test.ts`], globalSetup },
});

export default defineConfig({
  cacheDir: ".cache/vitest",
  plugins: [gameIcons(), gameCardTexts(), fastImports()],
  test: {
    // Many tests wait for a server or for npm, so one more worker than cores keeps them all busy.
    maxWorkers: availableParallelism() + 1,
    projects: [
      {
        extends: true,
        test: {
          ...shared,
          name: "unit",
          include: ["{src,tests}/**/*.test.ts"],
          exclude: [...PURE_TESTS, "tests/{cli,server,cluster,package}/**"],
        },
      },
      { extends: true, test: { ...shared, name: "pure", include: PURE_TESTS, isolate: false } },
      // Screens are rendered into a simulated DOM: see `src/app/match/testing/render-match.tsx`.
      { extends: true, test: { ...shared, name: "screens", include: ["src/**/*.test.tsx"], environment: "happy-dom" } },
      built("cli", "tests/cli/testing/build.mjs"),
      built("server", "tests/testing/build.mjs"),
      built("package"),
      // The cluster tests need the PostgreSQL and Redis that `npm run test:cluster` starts.
      ...(process.env.QUADRILLE_TEST_SERVICE_CONTROL ? [built("cluster", "tests/testing/build.mjs")] : []),
    ],
  },
});
