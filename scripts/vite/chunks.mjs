// Tells the bundler how to group the site's modules into files (chunks), so that a page needs few requests.

const GAME = "src/games/([^/]+)";

/** A chunk of the modules whose path matches `pattern`. In `name`, `$1` stands for the first captured group. */
function group(name, pattern) {
  const found = (id) => new RegExp(pattern).exec(id.replaceAll("\\", "/"));
  return { debugName: name, test: (id) => found(id) !== null, name: (id) => name.replace("$1", found(id)[1]) };
}

/** The encoding detector is large, so it has a file of its own, which is fetched when a player opens a file. */
const detector = group("jschardet", "node_modules/jschardet/");

/** A worker's copy of the detector then comes out as the same file as the page's, and is downloaded once. */
export const workerChunks = { groups: [detector] };

/**
 * By default, the code between the home page and a first move is split into a hundred files, and each request costs
 * time on a slow connection. A group also takes the modules that its own import, unless an earlier group has them.
 */
export const chunks = {
  groups: [
    { name: "index", tags: ["$initial"] },
    group("online-text-$1", "src/(?:app/events|app/online|app/profile|protocol)/text/([a-z]+)\\.json"),
    group("text-$1", "(?:src/(?:app/[^/]+|ui|kernel)/text/|game-card-texts:)([a-z]+)"),
    group("progress", `${GAME}/ladder\\.ts|/use-ladder\\.ts`),
    group("home", `${GAME}/screens/picture\\.tsx|/(today-card|waiting-matches|ladder-status|turn-watcher)\\.tsx`),
    group("lesson", "/(start-step|lesson)-page\\.tsx|src/ui/.*\\.tsx?$"),
    group("match", "/(local-match|quick-start|daily)-page\\.tsx"),
    // Without this group, a shared module would land in one game's chunk, which the other games would then load.
    { ...group("shared", "src/kernel/(?!record-file|text-file)|game-icon:"), minShareCount: 2 },
    detector,
    group("$1-rules", `${GAME}/(?:rules/index|text/narrator)\\.ts`),
    group("$1-screens", `${GAME}/screens/(?:index|(?:.*/)?lesson(?:/index)?)\\.ts`),
  ].map((one, rank, all) => ({ ...one, priority: all.length - rank })),
};
