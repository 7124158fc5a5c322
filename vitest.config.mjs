import { defineConfig } from "vitest/config";
import { gameIcons } from "./scripts/vite/game-icons.mjs";

const shared = { environment: "node", testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  cacheDir: ".cache/vitest",
  plugins: [gameIcons()],
  test: {
    projects: [
      {
        extends: true,
        test: { ...shared, name: "unit", include: ["{src,tests}/**/*.test.ts"], exclude: ["tests/cli/**"] },
      },
      {
        extends: true,
        test: {
          ...shared,
          name: "cli",
          include: ["tests/cli/**/*.test.ts"],
          globalSetup: "tests/cli/testing/build.mjs",
        },
      },
    ],
  },
});
