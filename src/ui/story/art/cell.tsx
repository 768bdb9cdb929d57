import type { JSX } from 'preact';
import { COAT, Head, InspectorBody, InspectorProfile, WornFedora } from './figures.tsx';
import { BlackBeret, Brush, ForgerFace } from './forgeries.tsx';
import { FAIR, GILT, INK, PAPER, PEACH, Stroke, WOOD } from './paint.tsx';

export function Cell(): JSX.Element {
  return (
    <>
      <path d="M0 0h240v150H0z" fill="#a3a1c4" />
      <path d="M156 0h84v150h-84z" fill="#e9b44c" />
      <path d="M0 126h240v24H0z" fill="#5f5a80" />
      <Stroke d="M14 16h14M22 25h14M120 18h14M132 96h12M124 105h14" ink="#8f8cb3" width={6} />
      <path d="M28 112V58a23 23 0 0 1 46 0v30z" fill="#9fe0ff" />
      <circle cx="55" cy="58" r="10" fill="#ffe066" />
      <Stroke d="M32 92l18-4 20 3-38 10 32-1-32 11 20-2-20 10" ink="#5cc063" width={9} />
      <Stroke d="M50 110v10M63 102v11M63 118v1" ink="#5cc063" />
      <Stroke d="M36 74h9M40 71h2" ink="#fff" width={5} />
      <Stroke d="M28 122V58L12 49v75z" ink={WOOD} fill="#c98d4b" />
      <Stroke d="M28 58a23 23 0 0 1 46 0v25" ink={WOOD} />
      <Stroke d="M74 94v4m0 6v4m0 6v4m0 6h-4m-6 0h-4m-6 0h-4m-6 0h-4" ink={PAPER} width={1} />
      <Stroke d="M18 90h.1" width={4} />
      <path d="M77 124h13l-1 12H78z" fill="#d5dbe8" />
      <Stroke d="M78 124h11m-8 0v6" ink="#5cc063" />
      <Stroke d="M103 112l-2 20h-6M113 112l3 20h-6" width={5} />
      <Stroke d="M118 132l14 1" width={1.5} />
      <circle cx="135" cy="129" r="7" fill={INK} />
      <Stroke d="M100 88l-10 9-6-6M117 88l8 11-6 6" ink={PAPER} width={6} />
      <path d="M98 80h20l4 38H94z" fill={PAPER} />
      <Stroke d="M98 91h20M97 99h22M96 107h24M96 115h24M92 91l3 4" width={3.5} />
      <g transform="translate(84 91) rotate(-50) scale(.55)">
        <Brush paint={WOOD} />
      </g>
      <Stroke d="M84 91h.1" ink={FAIR} width={7} />
      <Head x={107} y={80} tilt={-7} facing="left">
        <ForgerFace mood="cheery" />
        <BlackBeret />
      </Head>
      <Stroke
        d="M6 0v140M36 0v140M66 0v140M156 0v140M96 0v12c-26 12-12 44-7 64v64M126 0v12c20 12 10 44 2 64v64M0 8h156M0 140h156"
        ink="#3a3448"
      />
      <rect x="147" y="76" width="16" height="20" rx="3" fill="#3a3448" />
      <Stroke d="M155 83v6" ink={GILT} />
      <Stroke d="M204 109l11 4 6-4" ink={COAT} width={7} />
      <InspectorBody x={192} />
      <Stroke d="M183 109l-7 9 7 3" ink="#0c8f7c" width={7} />
      <Stroke
        d="M225 108a6 6 0 1 0 .1 0M229 119l5 17 4-1m-5-3 3-1M223 120l-1 18h4m-4-4h4"
        width={2.2}
      />
      <Stroke d="M223 108h.1" ink={PEACH} width={8} />
      <Head x={193} y={103} tilt={-5}>
        <InspectorProfile />
        <WornFedora />
      </Head>
    </>
  );
}
