// The coloured animal that stands for one of an event's players.

import bee from "game-icon:bee";
import butterfly from "game-icon:butterfly";
import cat from "game-icon:cat";
import dolphin from "game-icon:dolphin";
import elephant from "game-icon:elephant";
import fox from "game-icon:fox-head";
import frog from "game-icon:frog";
import hedgehog from "game-icon:hedgehog";
import koala from "game-icon:koala";
import lion from "game-icon:lion";
import octopus from "game-icon:octopus";
import owl from "game-icon:owl";
import parrot from "game-icon:parrot-head";
import penguin from "game-icon:penguin";
import rabbit from "game-icon:rabbit-head";
import seahorse from "game-icon:seahorse";
import squirrel from "game-icon:squirrel";
import tiger from "game-icon:tiger-head";
import turtle from "game-icon:turtle";
import wolf from "game-icon:wolf-head";
import type { ReactNode } from "react";
import { type Avatar as AvatarParts, avatarOf } from "../../protocol/event-names.ts";
import { Icon } from "../../ui/icon.tsx";

// biome-ignore format: a word list
const ANIMALS: Readonly<Record<AvatarParts["animal"], string>> = {
  fox, owl, turtle, octopus, rabbit, bee, frog, cat, dolphin, lion,
  elephant, penguin, squirrel, koala, butterfly, wolf, hedgehog, parrot, seahorse, tiger,
};

const COLOURS: Readonly<Record<AvatarParts["colour"], string>> = {
  orange: "#e0661b",
  mauve: "#8b55cf",
  jade: "#15946c",
  pink: "#e0468a",
  azure: "#2486d6",
  ochre: "#b98408",
  khaki: "#6f8531",
  red: "#d2352d",
  indigo: "#4547b8",
  brown: "#85532f",
};

export function Avatar({ number }: { readonly number: number }): ReactNode {
  const { animal, colour } = avatarOf(number);
  return (
    <span className="avatar" style={{ background: COLOURS[colour] }}>
      <Icon path={ANIMALS[animal]} />
    </span>
  );
}
