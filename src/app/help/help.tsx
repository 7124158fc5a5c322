// A game's help: its rules, the legend of its pieces and its keyboard shortcuts, from its language file.

import "./help.css";
import type { ReactNode } from "react";
import type { TextKey } from "../../kernel/translate.ts";
import { useLocale } from "../../ui/locale.ts";
import type { Screens } from "../../ui/screens.ts";
import { useKeyLabels } from "./use-key-labels.ts";

interface Section {
  readonly title: string;
  readonly body: readonly string[];
}

interface KeyHelp {
  readonly keys: string;
  readonly does: string;
}

/** A list of keyboard shortcuts. `name` is the text key of the list. */
export function KeyList({ name = "keys" }: { readonly name?: TextKey }): ReactNode {
  const { t, list } = useLocale();
  const label = useKeyLabels();
  return (
    <dl className="key-list">
      {[...list<KeyHelp>(name), { keys: "?", does: t("help.listKeys") }].map(({ keys, does }) => (
        <div key={does}>
          <dt>
            {keys.split(" ").map((key) => (
              <kbd key={key}>{label(key)}</kbd>
            ))}
          </dt>
          <dd>{does}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The whole help, as the rules page and the dialog in a match show it. */
export function Help({ screens }: { readonly screens: Screens }): ReactNode {
  const { t, list } = useLocale();
  const { Legend } = screens;
  return (
    <div className="help">
      <div className="rules-text">
        {list<Section>("rules").map(({ title, body }) => (
          <section key={title}>
            <h2>{title}</h2>
            {body.map((paragraph) => (
              <p key={paragraph}>{paragraph}</p>
            ))}
          </section>
        ))}
      </div>
      <div className="rules-text">
        {Legend && (
          <section>
            <h2>{t("help.legend")}</h2>
            <Legend />
          </section>
        )}
        <section>
          <h2>{t("help.keys")}</h2>
          <KeyList />
        </section>
      </div>
    </div>
  );
}
