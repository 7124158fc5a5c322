const GAME = "src/games/([^/]+)";

/** `name` may use the groups of `pattern`, as `$1`. */
function group(name, pattern) {
  const found = (id) => new RegExp(pattern).exec(id.replaceAll("\\", "/"));
  return { debugName: name, test: (id) => found(id) !== null, name: (id) => name.replace("$1", found(id)[1]) };
}

/** The encoding detector is large, so it has a file of its own, which is fetched when a player opens a file. */
const detector = group("jschardet", "node_modules/jschardet/");

/** A worker's copy of the detector then comes out as the same file as the page's, and is downloaded once. */
export const workerChunks = { groups: [detector] };

/**
 * Left alone, the bundler cuts the way from the home page to a first move into a hundred files, and a slow line pays
 * for each. A group takes what its files import too, unless an earlier one has.
 */
export const chunks = {
  groups: [
    { name: "index", tags: ["$initial"] },
    group("text-$1", "(?:src/(?:app/[^/]+|ui|kernel|protocol)/text/|game-covers:)(en|fr)"),
    group("games-$1", "src/games/[^/]+/text/(en|fr)\\.json"),
    group("home", `${GAME}/screens/picture\\.tsx|/(today-card|unfinished-matches|my-matches)\\.tsx`),
    group("match", "/(local-match|quick-start|daily)-page\\.tsx|src/ui/.*\\.tsx?$"),
    // Or the first game to use one of these would lend its whole file to the others.
    { ...group("shared", "src/kernel/(?!record-file|text-file)|game-icon:"), minShareCount: 2 },
    detector,
    group("$1-rules", `${GAME}/(?:rules/index|text/narrator)\\.ts`),
    group("$1-screens", `${GAME}/screens/index\\.ts`),
  ].map((one, rank, all) => ({ ...one, priority: all.length - rank })),
};
