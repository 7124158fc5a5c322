// The match screen for Sunken Island's Keys rules: fills `BoardLayout` with the keys, the actions and the prompt.

import { type ReactNode, useState } from "react";
import { useText } from "../../../../ui/locale.ts";
import type { MatchProps } from "../../../../ui/screens.ts";
import { textAbout } from "../../../../ui/text-about-seat.ts";
import type { Action } from "../../rules/keys/actions.ts";
import type { Keys } from "../../rules/keys/index.ts";
import { ActionButton } from "../action-button.tsx";
import { KeyFace } from "../art/pieces.tsx";
import { BoardLayout } from "../board-layout.tsx";
import { formatPrompt } from "../guide.ts";
import { Menu } from "../menu.tsx";
import { useDrawAnimation } from "../use-draw-animation.ts";
import { Hand } from "./hand.tsx";
import { Tide, tideOf } from "./tide.tsx";
import { useTurn } from "./use-turn.ts";

const ACTIONS = ["move", "dry", "search", "give", "take"] as const;

export function KeysBoard({ client }: MatchProps<Keys>): ReactNode {
  const t = useText();
  const { view, options, names, acting } = client;
  const animation = useDrawAnimation(client);
  const turn = useTurn(client);
  const [giving, setGiving] = useState(false);
  const waiting = acting === undefined;
  const spent = view.actionsLeft === 0;
  const gifts = turn.legal.filter((action) => action.type === "give");

  const press = (type: Action["type"]): void => {
    if (spent) turn.refuse({ code: "no-action-left" });
    else if (type === "move" || type === "dry") turn.choose(type);
    else if (type !== "give") turn.send({ type });
    else if (gifts.length > 0) setGiving(true);
    else turn.refuse({ code: "nothing-to-give" });
  };
  const waitingPrompt = animation.animating
    ? t("prompt.flooding")
    : textAbout(client, view.active, "prompt.waiting", t);
  const prompt = waiting ? waitingPrompt : formatPrompt(client, acting, t(`prompt.${turn.advice}`), t);

  return (
    <>
      <BoardLayout
        client={client}
        animation={animation}
        guide={{
          ...turn,
          seat: acting,
          prompt,
          promptIsFixed: !waiting && (spent || turn.tool === "dry"),
          target: turn.tool,
        }}
        renderHand={(seat) => <Hand position={view} seat={seat} />}
        sidebarInfo={{
          tide: {
            text: t("board.floods", { count: options.floods }),
            short: `×${options.floods}`,
            level: tideOf(animation.island),
          },
          summary: <Tide island={animation.island} keys={options.keys} />,
        }}
        actions={ACTIONS.map((type) => (
          <ActionButton
            key={type}
            action={type}
            legal={turn.legal.some((action) => action.type === type)}
            chosen={type === "move" || type === "dry" ? type === turn.tool : undefined}
            disabled={waiting}
            onClick={() => press(type)}
          />
        ))}
        nextButton={{
          label: t("action.end"),
          highlighted: spent && !waiting,
          press: waiting ? undefined : () => turn.send({ type: "end" }),
        }}
      />
      {giving && (
        <Menu
          title={t("action.giveTitle")}
          items={gifts.map((gift) => ({
            label: t("action.gift", { key: t(`key.${gift.element}`), name: names[gift.to] }),
            picture: <KeyFace element={gift.element} />,
            choose: () => turn.send(gift),
          }))}
          onClose={() => setGiving(false)}
        />
      )}
    </>
  );
}
