// The illustration on Naval Battle's card on the home page.

import type { ReactNode } from "react";
import { PictureFrame } from "../../../ui/picture-frame.tsx";
import { Fire, Hull, Splash, Token, Water } from "./art.tsx";

function at(column: number, row: number, piece: ReactNode): ReactNode {
  return <g transform={`translate(${column * 100 + 50} ${row * 100 + 50})`}>{piece}</g>;
}

export default function Picture(): ReactNode {
  return (
    <PictureFrame light="#9ccaee" dark="#122c48">
      <g transform="translate(14 36) rotate(-4) scale(0.365)">
        <Water size={10} />
        {at(1, 1, <Hull length={5} />)}
        {at(8, 1, <Hull length={3} down />)}
        {at(8, 2, <Fire />)}
        {at(8, 3, <Fire />)}
        {at(4, 3, <Hull length={2} look="sunk" />)}
        {at(1, 3, <Hull length={3} down round />)}
        {at(6, 2, <Token kind="tornado" />)}
        {at(0, 2, <Token kind="blackHole" />)}
        {at(7, 0, <Splash />)}
        {at(3, 2, <Splash />)}
        {at(3, 3, <Splash />)}
        {at(6, 4, <Splash />)}
      </g>
    </PictureFrame>
  );
}
