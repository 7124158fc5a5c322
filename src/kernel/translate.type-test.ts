// Checks that a wrong text key or refusal code does not compile. The type checker runs this test; nothing imports it.
import type { Refusal } from "./game.ts";
import type { Translate } from "./translate.ts";

declare const t: Translate;

t("player.you");
// @ts-expect-error: no language file has this key.
t("player.yuo");
// @ts-expect-error: a group of texts is not a text.
t("player");

({ code: "not-your-turn" }) satisfies Refusal;
// @ts-expect-error: no language file has a text for this code.
({ code: "not-your-trun" }) satisfies Refusal;
