// The part of the setup page where a player loads, chooses and deletes their own dice and word lists.

import "./own-files.css";
import bin from "game-icon:trash-can";
import type { Remote } from "comlink";
import { type ReactNode, useEffectEvent, useLayoutEffect, useMemo, useRef, useState } from "react";
import { formatRefusal } from "../../../../kernel/language.ts";
import { Button } from "../../../../ui/button.tsx";
import { ConfirmDialog } from "../../../../ui/confirm-dialog.tsx";
import { FieldGroup, Select } from "../../../../ui/fields.tsx";
import { FileButton } from "../../../../ui/file-button.tsx";
import { useText } from "../../../../ui/locale.ts";
import { deleteOwnFile, idOfContent, type OwnFile, readOwnFile } from "../../../../ui/own-files.ts";
import type { SetupProps } from "../../../../ui/screens.ts";
import { refreshOwnFiles, useOwnFiles } from "../../../../ui/use-own-files.ts";
import { useWorker } from "../../../../ui/use-worker.ts";
import type { ListLayout } from "../../files/word-layout.ts";
import type { Words } from "../../rules/index.ts";
import { ImportReport } from "./import-report.tsx";
import type { FileKind, Importer, Reimport } from "./import-worker.ts";
import { Mismatches } from "./mismatches.tsx";

const BUILT_IN = "";

const spawn = (): Worker => new Worker(new URL("./import-worker.ts", import.meta.url), { type: "module" });

interface PickerProps {
  readonly kind: FileKind;
  readonly chosen: string | undefined;
  /** When a file has several sets of dice, the set with this many dice is chosen. */
  readonly preferredCount?: number;
  /** Returns how many unfinished matches need this file. */
  readonly matchesNeeding: (file: string) => number;
  readonly onChoose: (id: string | undefined) => void;
}

function Picker({ kind, chosen, preferredCount, matchesNeeding, onChoose }: PickerProps): ReactNode {
  const t = useText();
  const [{ file, again }, setReading] = useState<{ file?: File; again?: Reimport }>({});
  const [deleting, setDeleting] = useState<string>();
  const fields = useRef<HTMLFieldSetElement>(null);
  const ask = useMemo(
    () => file && ((importFile: Remote<Importer>) => Promise.resolve(importFile(kind, file, again))),
    [kind, file, again],
  );
  const imported = useWorker<Importer, Awaited<ReturnType<Importer>>>(spawn, ask);
  const saved = useOwnFiles(`words/${kind}`);
  const choose = useEffectEvent((files: readonly OwnFile[]) =>
    onChoose((files.find(({ count }) => count === preferredCount) ?? files[0])?.id),
  );
  // A layout effect chooses the file before its report is painted, so a reload just after that keeps the choice.
  useLayoutEffect(() => {
    if (imported) refreshOwnFiles(`words/${kind}`);
    if (imported?.ok) choose(imported.value.files);
  }, [kind, imported]);

  const nameOf = (id: string): string => {
    const own = saved.find((other) => other.id === id);
    if (id === BUILT_IN) return t(`own.${kind}.builtIn`);
    return own ? `${own.name} (${t(`own.${kind}.count`, { count: own.count })})` : t("own.missing");
  };
  const deleteFile = async (id: string): Promise<void> => {
    // The button that has the focus is about to go.
    fields.current?.querySelector("select")?.focus();
    await deleteOwnFile(id).catch(() => undefined);
    refreshOwnFiles(`words/${kind}`);
    setReading({});
    onChoose(undefined);
  };
  const readAgain = (layout: ListLayout): void => {
    fields.current?.querySelector("select")?.focus();
    const added = imported?.ok ? imported.value.added.filter((id) => matchesNeeding(id) === 0) : [];
    setReading({ file, again: { layout, added } });
  };
  const needed = deleting ? matchesNeeding(deleting) : 0;
  return (
    <fieldset ref={fields} className="words-own" aria-label={t(`own.${kind}.title`)}>
      <Select
        hideLabel
        label={t(`own.${kind}.title`)}
        value={chosen ?? BUILT_IN}
        choices={[...new Set([BUILT_IN, ...saved.map(({ id }) => id), chosen ?? BUILT_IN])]}
        nameOf={nameOf}
        onChange={(id) => onChoose(id || undefined)}
      />
      {chosen && <Button icon={bin} label={t("own.drop")} onClick={() => setDeleting(chosen)} />}
      {deleting && (
        <ConfirmDialog
          danger
          title={t("own.dropSure")}
          text={needed > 0 ? t("own.dropNeeded", { count: needed }) : t("own.dropAbout")}
          action={t("own.drop")}
          onConfirm={() => deleteFile(deleting)}
          onClose={() => setDeleting(undefined)}
        />
      )}
      <FileButton onFile={(picked) => setReading({ file: picked })}>{t(`own.${kind}.load`)}</FileButton>
      <div role="status" hidden={!file} className="words-report">
        <p className={imported?.ok === false ? "tone-bad" : undefined}>
          <b>{file?.name}</b> {!imported && t("own.reading")}
          {imported?.ok === false && formatRefusal(imported.error, t)}
        </p>
        {imported?.ok && <ImportReport kind={kind} imported={imported.value} onLayout={readAgain} />}
      </div>
    </fieldset>
  );
}

/** A player's own dice and word list. The dice go into the options whole, and the list by its id. */
export function OwnFiles(props: SetupProps<Words>): ReactNode {
  const {
    options: { dice, list, size },
    change,
    unfinished,
  } = props;
  const t = useText();
  const matchesNeeding = (file: string): number => unfinished.filter((options) => options.list === file).length;
  const chooseDice = async (id: string | undefined): Promise<void> => {
    const content = id && (await readOwnFile(id).catch(() => undefined));
    change({ dice: content ? JSON.parse(content) : undefined });
  };
  return (
    <FieldGroup title={t("own.title")}>
      <p className="soft">{t("own.about")}</p>
      <Picker
        kind="dice"
        preferredCount={size * size}
        chosen={dice && idOfContent(JSON.stringify(dice))}
        matchesNeeding={matchesNeeding}
        onChoose={chooseDice}
      />
      <Picker kind="list" chosen={list} matchesNeeding={matchesNeeding} onChoose={(id) => change({ list: id })} />
      <Mismatches {...props} />
    </FieldGroup>
  );
}
