import "./board.css";
import type { ReactNode } from "react";
import type { TableProps } from "../../../ui/screens.ts";
import type { Naval } from "../rules/index.ts";
import { Battle } from "./battle.tsx";
import { Placement } from "./placement.tsx";

export function Board({ table }: TableProps<Naval>): ReactNode {
  const { acting, view } = table;
  return acting !== undefined && !view.sides[acting]?.placed ? (
    <Placement key={`${table.matchId}/${acting}`} table={table} seat={acting} />
  ) : (
    <Battle table={table} />
  );
}
