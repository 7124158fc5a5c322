// Generates the TypeScript declarations (`dist/types`) that the npm package ships.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { exitWithError, log, root } from "./run.mjs";
import { filesUnder, whenChanged } from "./when-changed.mjs";

const ENTRY = /^src\/(library\/index|games\/[^/]+\/library)\.ts$/;

/** Writes the declarations that the library's entries lead to, and no others. */
export function declareTypes() {
  const sources = filesUnder("src").filter((file) => /\.m?tsx?$/.test(file));
  return whenChanged("dist/types/.fingerprint", sources, async () => {
    log("Declaring the library's types…");
    // Otherwise the declarations of renamed files would stay, and be published.
    rmSync(join(root, "dist/types"), { recursive: true, force: true });
    const { default: ts } = await import("typescript");
    const { config } = ts.readConfigFile(join(root, "tsconfig.json"), ts.sys.readFile);
    const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, root);
    const overrides = {
      noEmit: false,
      incremental: false,
      declaration: true,
      emitDeclarationOnly: true,
      stripInternal: true,
    };
    const program = ts.createProgram(fileNames, { ...options, ...overrides });
    const wanted = new Set(sources.filter((file) => ENTRY.test(file)));
    for (const file of wanted) {
      const { diagnostics } = program.emit(program.getSourceFile(join(root, file)), (_, text) => {
        const path = join(root, file.replace(/^src/, "dist/types").replace(/\.ts$/, ".d.ts"));
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, text);
        for (const { fileName } of ts.preProcessFile(text).importedFiles)
          if (fileName.startsWith(".")) wanted.add(posix.join(posix.dirname(file), fileName));
      });
      if (diagnostics.length > 0)
        exitWithError(`${file}: ${ts.flattenDiagnosticMessageText(diagnostics[0].messageText, " ")}`);
    }
  });
}
