// Chain Shot's setup form: the board's size and colours, or a position file to load.

import { type ReactNode, useState } from "react";
import type { Refusal } from "../../../kernel/game.ts";
import { formatRefusal } from "../../../kernel/language.ts";
import { fail } from "../../../kernel/result.ts";
import { Button } from "../../../ui/button.tsx";
import { Choice, FieldGroup, Toggle } from "../../../ui/fields.tsx";
import { FileButton } from "../../../ui/file-button.tsx";
import { useText } from "../../../ui/locale.ts";
import { readFile } from "../../../ui/read-file.ts";
import type { SetupProps } from "../../../ui/screens.ts";
import type { ChainShot } from "../rules/index.ts";
import { COLOUR_COUNTS, SIZES } from "../rules/options.ts";
import { MAX_POSITION_BYTES, parseRows } from "../rules/rows.ts";
import { startState } from "../rules/state.ts";
import { StaticBoard } from "./art/gem-case.tsx";

export function Setup({ options: { size, colours, clearable, rows }, change }: SetupProps<ChainShot>): ReactNode {
  const t = useText();
  const [refused, setRefused] = useState<{ name: string; refusal: Refusal }>();
  const load = async (file: File): Promise<void> => {
    const read = await import("../rules/position-file.ts").then(
      ({ parsePositionFile }) => readFile(file, MAX_POSITION_BYTES, parsePositionFile),
      () => fail({ code: "position-reader-offline" }),
    );
    setRefused(read.ok ? undefined : { name: file.name, refusal: read.error });
    if (read.ok) change({ rows: [...read.value] });
  };
  return (
    <>
      {!rows && (
        <FieldGroup title={t("board")}>
          <Choice label={t("options.size")} value={size} choices={SIZES} onChange={(size) => change({ size })} />
          <Choice
            label={t("options.colours")}
            about={t("options.coloursAbout")}
            value={colours}
            choices={COLOUR_COUNTS}
            onChange={(colours) => change({ colours })}
          />
          <Toggle
            label={t("options.clearable")}
            about={t("options.clearableAbout")}
            value={clearable}
            onChange={(clearable) => change({ clearable })}
          />
        </FieldGroup>
      )}
      <FieldGroup title={t("options.file")}>
        {rows ? (
          <StaticBoard key={rows.join()} state={startState(parseRows(rows))} label={t("options.file")} />
        ) : (
          <p className="soft">{t("options.fileAbout")}</p>
        )}
        <div className="row">
          <FileButton onFile={load}>{t("options.load")}</FileButton>
          {rows && <Button onClick={() => change({ rows: undefined })}>{t("options.drop")}</Button>}
        </div>
        <p role="alert" className="tone-bad" hidden={!refused}>
          <b>{refused?.name}</b> {refused && formatRefusal(refused.refusal, t)}
        </p>
      </FieldGroup>
    </>
  );
}
