import type { JSX } from 'preact';
import { COAT, Head, InspectorBody, InspectorFace, WornFedora } from './figures.tsx';
import { ForgerFace, MuseumCap } from './forgeries.tsx';
import { BLUE, FAIR, GILT, NAVY, PAPER, PEACH, RED, Stroke, WOOD } from './paint.tsx';

const STOCK = [4, 3, 2].flatMap((count, row) =>
  Array.from({ length: count }, (_, place) => ({
    x: 149 + 11 * row + 22 * place,
    y: 82 - 24 * row,
  })),
);

function Souvenir({ x, y }: { x: number; y: number }): JSX.Element {
  return (
    <g transform={`translate(${x} ${y})`}>
      <path d="M0 0h20v24H0z" fill="#ffd970" stroke={WOOD} />
      <path d="M3 3h14v18H3z" fill="#2f8f8b" />
      <path d="M4 21l2-11q4-9 8 0l2 11z" fill="#5a3020" />
      <Stroke d="M10 10v2" ink={PEACH} width={5} />
    </g>
  );
}

export function GiftShop(): JSX.Element {
  return (
    <>
      <path d="M0 0h240v150H0z" fill="#9fd8cd" />
      <path d="M0 128h240v22H0z" fill="#c8694a" />
      <Stroke d={'M24 0v10' + 'm32-10v10'.repeat(7)} ink={PAPER} width={16} />
      <Stroke d={'M8 0v10' + 'm32-10v10'.repeat(7)} ink={RED} width={16} />
      <path d="M109 80h24l6 28h-36z" fill={NAVY} />
      <Stroke d="M111 81q10 5 20 0" ink={RED} width={5} />
      <Stroke d="M116 93h.1M126 93h.1M116 101h.1M126 101h.1" ink={GILT} />
      <Head x={121} y={80} tilt={-5} facing="left">
        <ForgerFace mood="sly" />
        <MuseumCap />
      </Head>
      <path d="M96 110h144v30H96z" fill={WOOD} />
      <path d="M104 118h38v16h-38zM150 118h38v16h-38zM196 118h38v16h-38z" fill="#7d4a2a" />
      <path d="M92 106h148v6H92z" fill="#5d3727" />
      {STOCK.map(({ x, y }) => (
        <Souvenir key={`${x},${y}`} x={x} y={y} />
      ))}
      <Stroke d="M58 110l24-9M34 110l-7 11" ink={COAT} width={7} />
      <InspectorBody x={46} />
      <Stroke d="M109 88l-17 10" ink={NAVY} width={7} />
      <Stroke d="M89 99h.1" ink={FAIR} width={9} />
      <Stroke d="M84 101h.1M26 123h.1" ink={PEACH} width={8} />
      <Stroke d="M86 104v6M86 116v1" ink={BLUE} />
      <Head x={46} y={103} tilt={4}>
        <InspectorFace mood="cheery" />
        <WornFedora />
      </Head>
    </>
  );
}
