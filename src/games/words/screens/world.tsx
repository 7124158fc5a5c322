// The world of Hidden Words: a wooden table in the light of a lamp.

import "./world.css";
import type { ReactNode } from "react";
import type { World } from "../../../ui/world/world.ts";
import { Portrait } from "./art/portrait.tsx";
import { StillLife } from "./art/still-life.tsx";
import { Table } from "./art/table.tsx";
import { music } from "./music.ts";

function Backdrop(): ReactNode {
  return (
    <>
      <Table />
      <div className="words-lamplight">
        <StillLife />
      </div>
    </>
  );
}

export const world: World = {
  colours: { background: "#4a2a13", card: "#33200f", button: "#865023" },
  Backdrop,
  music,
  Portrait,
};
