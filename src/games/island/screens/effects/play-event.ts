// The sound, the particles and the banner of each event.

import type { Seat } from "../../../../kernel/game.ts";
import type { Translate } from "../../../../kernel/translate.ts";
import { animate, shake } from "../../../../ui/effects/animate.ts";
import { anchorOf, cellAnchor } from "../../../../ui/effects/effects-layer.ts";
import { showBanner } from "../../../../ui/effects/floating-text.ts";
import { burst, ripple } from "../../../../ui/effects/particles.ts";
import { vibrateForPlayer } from "../../../../ui/effects/vibrate.ts";
import type { MatchClientState } from "../../../../ui/match-client.ts";
import { playSound } from "../../../../ui/sound/play-sound.ts";
import type { Sound } from "../../../../ui/sound/synth.ts";
import type { IslandEvent } from "../../rules/events.ts";
import type { SunkenIsland } from "../../rules/index.ts";
import { SOUNDS } from "../sounds.ts";

const SPRAY = ["#ffffff", "#bfe9ff", "#5cc2ff"];
const SAND = ["#fbe3a4", "#c98a36", "#8a5a24"];
const GOLD = ["#ffe45c", "#ffffff", "#ffb52e"];

const EVENT_SOUNDS: Readonly<Partial<Record<IslandEvent["type"], Sound>>> = {
  moved: SOUNDS.steps,
  led: SOUNDS.steps,
  swam: SOUNDS.swim,
  flew: SOUNDS.flight,
  airlifted: SOUNDS.flight,
  dried: SOUNDS.dry,
  sandbagged: SOUNDS.sandbags,
  gave: SOUNDS.gift,
  took: SOUNDS.artefact,
  drew: SOUNDS.card,
  discarded: SOUNDS.card,
  rose: SOUNDS.watersRise,
  flooded: SOUNDS.flood,
  sank: SOUNDS.sink,
};

function hop(map: Element, seat: Seat): void {
  const keyframes = [
    { translate: "0 0", easing: "ease-out" },
    { translate: "0 -45%", easing: "ease-in" },
    { translate: "0 0" },
  ];
  animate(map.querySelector(`[data-pawn="${seat}"] > div`), keyframes, { duration: 300 });
}

interface EffectContext {
  readonly map: Element;
  readonly client: MatchClientState<SunkenIsland>;
  readonly t: Translate;
}

export function playEvent(event: IslandEvent, { map, client, t }: EffectContext): void {
  const searchSound = event.type === "searched" && (event.found ? SOUNDS.keyFound : SOUNDS.nothingFound);
  const sound = searchSound || EVENT_SOUNDS[event.type];
  if (sound) playSound(sound);
  const tile = "cell" in event && event.cell !== undefined ? cellAnchor(map, event.cell) : undefined;
  const below = tile && { ...tile, y: tile.y + tile.size * 0.55 };
  const fontSize = Math.max(20, (tile?.size ?? 0) * 0.32);
  switch (event.type) {
    case "moved":
      hop(map, event.seat);
      break;
    case "led":
      for (const seat of event.seats) hop(map, seat);
      break;
    case "swam":
      ripple(tile, { reach: 1.5 });
      break;
    case "dried":
    case "sandbagged":
      burst(tile, { colours: GOLD, shape: "star", count: 7, size: 0.24, reach: 0.6, fall: -0.4 });
      break;
    case "searched":
      burst(tile, { colours: SAND, count: 8, size: 0.11, reach: 0.7, fall: 0.5 });
      if (!event.found) showBanner(t("banner.nothing"), tile, { tone: "plain", fontSize });
      break;
    case "took":
      burst(tile, { colours: GOLD, shape: "star", count: 12, size: 0.28, reach: 1.6, fall: -0.5, duration: 700 });
      showBanner(t("banner.took"), below, { fontSize: fontSize * 1.3 });
      vibrateForPlayer(client, "celebration");
      break;
    case "flooded":
      ripple(tile, { reach: 1.7 });
      burst(tile, { colours: SPRAY, count: 7, size: 0.12, reach: 0.75, fall: 0.4, duration: 500 });
      break;
    case "sank":
      ripple(tile, { reach: 2.2, delay: 120 });
      burst(tile, { colours: SPRAY, shape: "bubble", count: 8, size: 0.18, reach: 0.6, fall: -0.4, delay: 150 });
      showBanner(t("banner.sank"), below, { tone: "bad", fontSize });
      vibrateForPlayer(client, "strong");
      break;
    case "rose": {
      const middle = anchorOf(map);
      showBanner(t("banner.rose"), middle && { ...middle, y: middle.y + middle.size * 0.24 }, {
        tone: "plain",
        delay: 150,
      });
      shake(map.closest(".island")?.querySelector(".island-tide"), { delay: 200 });
      vibrateForPlayer(client, "strong", 200);
      break;
    }
    default:
  }
}
