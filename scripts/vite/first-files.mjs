// Lists the built files that a first visit needs, for `src/app/shell/first-files.ts`.

const captured = (ids, pattern) => [...new Set(ids.flatMap((id) => pattern.exec(id)?.[1] ?? []))];

/** Returns the `FirstFiles` of each language. Those that `index.html` already names are left out. */
export function firstFiles(bundle) {
  const chunks = Object.values(bundle).filter(({ type }) => type === "chunk");
  const idsOf = (chunk) => [chunk.facadeModuleId ?? "", ...chunk.moduleIds].map((id) => id.replaceAll("\\", "/"));

  /** The files of the modules whose path matches, and of all that they import. */
  function filesOf(pattern) {
    const found = new Set(chunks.filter((chunk) => idsOf(chunk).some((id) => new RegExp(pattern).test(id))));
    if (found.size === 0) throw new Error(`No module of the site matches ${pattern}`);
    for (const { imports } of found) for (const file of imports) found.add(bundle[file]);
    return [...found].flatMap(({ fileName, viteMetadata }) => [fileName, ...viteMetadata.importedCss]);
  }
  const inPage = filesOf("src/app/main\\.tsx");
  const extraFilesOf = (...patterns) =>
    [...new Set(patterns.flatMap(filesOf))].filter((file) => !inPage.includes(file));

  const ids = chunks.flatMap(idsOf);
  const filesIn = (language) => ({
    shell: extraFilesOf(`src/app/shell/text/${language}\\.json`, "/(start-step|lesson)-page\\.tsx"),
    invitation: extraFilesOf("/online-match-page\\.tsx", `/text/${language}\\.json`),
    games: Object.fromEntries(
      captured(ids, /src\/games\/([^/]+)\/index\.ts$/).map((game) => [
        game,
        extraFilesOf(
          `src/games/${game}/(rules/index|screens/index|screens/(.*/)?lesson(/index)?|text/narrator|ladder)\\.ts$`,
          `src/games/${game}/text/${language}\\.json`,
        ),
      ]),
    ),
  });
  const languages = captured(ids, /src\/kernel\/text\/([a-z]+)\.json/);
  return Object.fromEntries(languages.map((language) => [language, filesIn(language)]));
}
