// Vitest's configuration: one project for each kind of test that needs no browser.
import { defineConfig } from "vitest/config";
import { gameIcons } from "./scripts/vite/game-icons.mjs";

const shared = { environment: "node", testTimeout: 120_000, hookTimeout: 120_000 };

/** A project for the tests of one folder, which run the product that `globalSetup` builds. */
const built = (name, globalSetup) => ({
  extends: true,
  test: { ...shared, name, include: [`tests/${name}/**/*.test.ts`], globalSetup },
});

export default defineConfig({
  cacheDir: ".cache/vitest",
  plugins: [gameIcons()],
  test: {
    // The default leaves one core idle, which on a small machine is half of it.
    maxWorkers: "100%",
    // Colyseus's client logs every lost socket, and the server's tests lose thousands.
    onConsoleLog: (text) => !/^(colyseus\.js - |Room connection was closed|Room, onError)/.test(text),
    projects: [
      {
        extends: true,
        test: {
          ...shared,
          name: "unit",
          include: ["{src,tests}/**/*.test.ts"],
          exclude: ["tests/{cli,server,cluster,package}/**"],
        },
      },
      built("cli", "tests/cli/testing/build.mjs"),
      built("server", "tests/testing/build.mjs"),
      built("package"),
      // The cluster tests need the PostgreSQL and Redis that `npm run test:cluster` starts.
      ...(process.env.QUADRILLE_TEST_SERVICE_CONTROL ? [built("cluster", "tests/testing/build.mjs")] : []),
    ],
  },
});
