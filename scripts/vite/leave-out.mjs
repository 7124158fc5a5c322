// A Vite plugin that leaves parts of the games out of a bundle, such as their screens out of the command line.

const MANIFEST = /\/src\/games\/[^/]+\/index\.ts$/;
const LEFT_OUT = "\0left-out";

/** Keeps the named folders of each game out of a bundle that never loads them, although the manifest names them. */
export function leaveOut(...folders) {
  return {
    name: "leave-out",
    enforce: "pre",
    resolveId(id, importer) {
      return importer && MANIFEST.test(importer) && folders.some((folder) => id.startsWith(`./${folder}/`))
        ? LEFT_OUT
        : undefined;
    },
    load: (id) => (id === LEFT_OUT ? 'throw new Error("This part of the game is not in this bundle");' : undefined),
  };
}
