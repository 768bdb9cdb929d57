import type { JSX } from 'preact';
import { Face, Shoulders, type Sitter } from './face.tsx';
import { Beret } from './hats.tsx';
import { BLUE, FAIR, GILT, Mirrored, NAVY, PAPER, RED, Stroke, WOOD } from './paint.tsx';

const OLIVE = '#eab77f';
const GINGER = '#b5532a';
const ROSE = '#ffb3d4';
const FUCHSIA = '#e8489b';
const SNOW = '#f3f1fb';

export function Painter({ mood }: Sitter): JSX.Element {
  return (
    <>
      <Stroke d="M97 130l13-58" ink="#eaa752" width={14} />
      <Stroke d="M106 77l6 4M103 88l7 4M101 99l6 4" ink={PAPER} />
      <Shoulders fill="#fff" />
      <path d="M27 109h66l5 5H22zM18 120h84l2 6H16z" fill={NAVY} />
      <Stroke d="M43 100q17 12 34 0l7 12M77 100l12 3" ink={RED} width={7} />
      <Stroke d="M35 50l-3 14M85 50l3 14" ink={GINGER} width={11} />
      <Face mood={mood} skin={OLIVE} brows={GINGER} halfWidth={27} />
      <path d="M50 98q10 3 20 0-1 14-11 22 1-9-9-22z" fill={GINGER} />
      <g transform="translate(13 -12) scale(1.5 1.45)">
        <Beret />
      </g>
    </>
  );
}

export function Tourist({ mood }: Sitter): JSX.Element {
  return (
    <>
      <ellipse cx="60" cy="132" rx="58" ry="37" fill="#ff7b2e" />
      <Mirrored>
        <Stroke d="M14 124h.1M24 111h.1M29 127h.1" ink={PAPER} width={7} />
        <Stroke d="M35 100l7 16" />
      </Mirrored>
      <Face mood={mood} skin={FAIR} brows={WOOD} halfWidth={34}>
        <Stroke d="M58 76h4" ink="#ff7a6b" width={12} />
      </Face>
      <path d="M30 36l6-19q24-9 48 0l6 19z" fill="#7f9a4b" />
      <path d="M30 34q30-6 60 0l14 18q-44-11-88 0z" fill="#637d38" />
      <Stroke d="M45 24h.1M53 23h.1" ink={PAPER} />
      <path d="M68 107h12v7H68z" fill="#fff" />
      <rect x="37" y="112" width="46" height="26" rx="4" fill="#3a3448" />
      <circle cx="59" cy="123" r="8" fill={BLUE} stroke="#d5dbe8" stroke-width="4" />
    </>
  );
}

export function Dowager({ mood }: Sitter): JSX.Element {
  return (
    <>
      <ellipse cx="60" cy="44" rx="58" ry="17" fill="#e58bb5" />
      <Shoulders fill={FUCHSIA} />
      <path d="M43 99q17 42 34 0z" fill="#f0c2a4" />
      <Mirrored>
        <Stroke d="M33 53h.1M28 64h.1M31 76h.1" ink="#c8562e" width={17} />
      </Mirrored>
      <Face mood={mood} skin={FAIR} brows="#c8562e" halfWidth={27}>
        <Stroke d="M76 82h.1" />
      </Face>
      <Mirrored>
        <Stroke d="M40 103h.1M43 110h.1M49 116h.1M56 119h.1M31 88h.1" ink="#fff" width={7} />
      </Mirrored>
      <path d="M2 44q8-20 58-20t58 20q-58-8-116 0z" fill={ROSE} />
      <path d="M36 30q0-20 24-20t24 20z" fill={ROSE} />
      <path d="M37 22q23 5 46 0l2 10q-25 6-50 0z" fill={FUCHSIA} />
      <path d="M80 29Q72 0 98 2q22 3 17 26-5-9-11-10l-1 5-4-6q-11-1-19 12z" fill="#fff" />
      <Stroke d="M80 29h.1" ink={GILT} width={12} />
      <Stroke d="M70 31h.1" ink={RED} width={9} />
    </>
  );
}

export function Grandmother({ mood }: Sitter): JSX.Element {
  return (
    <>
      <ellipse cx="60" cy="128" rx="46" ry="37" fill="#9d7be0" />
      <Mirrored>
        <Stroke d="M34 9l46 25" ink={WOOD} />
        <Stroke d="M33 8h.1" ink={RED} width={8} />
        <Stroke d="M33 101l27 15-7 16" ink="#58428f" />
      </Mirrored>
      <Stroke d="M60 115h.1" ink={GILT} width={11} />
      <circle cx="60" cy="22" r="16" fill="#dcd8ee" />
      <Face mood={mood} skin={OLIVE} brows={SNOW} halfWidth={32} />
      <Mirrored>
        <path d="M61 29Q20 28 25 68q7-5 9-18 17 0 27-10z" fill={SNOW} />
        <circle cx="47" cy="68" r="10" fill="#ffffff44" stroke={RED} stroke-width="2.5" />
        <Stroke d="M57 66h3M37 66l-7-2" ink={RED} width={2.5} />
      </Mirrored>
    </>
  );
}
