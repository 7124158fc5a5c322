// The icon drawn on each named tile of the island.

import agave from "game-icon:agave";
import anchorage from "game-icon:anchor";
import ruins from "game-icon:ancient-ruins";
import bamboo from "game-icon:bamboo";
import orchard from "game-icon:banana-bunch";
import camp from "game-icon:campfire";
import cave from "game-icon:cave-entrance";
import reef from "game-icon:coral";
import cove from "game-icon:crab";
import dolmen from "game-icon:dolmen";
import forest from "game-icon:forest";
import temple from "game-icon:greek-temple";
import heliport from "game-icon:helicopter";
import hut from "game-icon:hut";
import lighthouse from "game-icon:lighthouse";
import pyramid from "game-icon:mayan-pyramid";
import giant from "game-icon:moai";
import glade from "game-icon:mushrooms";
import oasis from "game-icon:oasis";
import obelisk from "game-icon:obelisk";
import palms from "game-icon:palm-tree";
import perch from "game-icon:parrot-head";
import peaks from "game-icon:peaks";
import wreck from "game-icon:ship-wreck";
import beach from "game-icon:spiral-shell";
import bridge from "game-icon:stone-bridge";
import keep from "game-icon:stone-tower";
import marsh from "game-icon:swamp";
import totem from "game-icon:totem";
import lagoon from "game-icon:turtle";
import volcano from "game-icon:volcano";
import lookout from "game-icon:watchtower";
import waterfall from "game-icon:waterfall";
import well from "game-icon:well";
import windmill from "game-icon:windmill";
import jetty from "game-icon:wooden-pier";
import type { Place } from "../rules/places.ts";

export const PLACE_ICONS: Readonly<Record<Place, string>> = {
  sea: "",
  lighthouse,
  palms,
  cave,
  waterfall,
  forest,
  bridge,
  dolmen,
  hut,
  pyramid,
  agave,
  giant,
  bamboo,
  temple,
  camp,
  reef,
  lookout,
  oasis,
  obelisk,
  windmill,
  keep,
  beach,
  well,
  volcano,
  wreck,
  anchorage,
  orchard,
  glade,
  cove,
  lagoon,
  perch,
  totem,
  peaks,
  marsh,
  jetty,
  ruins,
  heliport,
};
