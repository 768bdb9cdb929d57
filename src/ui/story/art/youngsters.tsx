import type { JSX } from 'preact';
import { Face, Shoulders, type Sitter } from './face.tsx';
import { GILT, Mirrored, PAPER, PEACH, SCARLET, Stroke } from './paint.tsx';

const CURLS = '#4a2f38';

/** She sits low in the frame, which was hung for grown-ups. */
export function Child({ mood }: Sitter): JSX.Element {
  return (
    <>
      <Stroke d="M97 42q14 40 2 90" ink={PAPER} width={1.5} />
      <path d="M97 41C70 30 78 3 97 3s27 27 0 38l4 5h-8z" fill={SCARLET} />
      <Stroke d="M87 18q1-6 7-8" ink="#fff" />
      <g transform="translate(2 27) scale(.88)">
        <path d="M26 120q4-22 34-22t34 22z" fill="#ffd52e" />
        <Face mood={mood} skin="#d39560" brows={CURLS} halfWidth={33} />
        <Mirrored>
          <circle cx="17" cy="43" r="13" fill={CURLS} />
          <Stroke d="M30 43l-6 9" ink={SCARLET} width={8} />
          <path d="M61 31Q24 30 26 67l9-18q8 3 13-4 7 4 13 0z" fill={CURLS} />
          <Stroke d="M39 78h.1M44 81h.1M45 76h.1" ink="#925a39" width={2} />
        </Mirrored>
      </g>
    </>
  );
}

export function Punk({ mood }: Sitter): JSX.Element {
  return (
    <>
      <Mirrored>
        <path d="M17 123L8 109l16 5zM24 114l-3-16 13 9z" fill="#fff" />
      </Mirrored>
      <Shoulders fill="#453c58" />
      <path d="M46 100h28l-14 32z" fill="#fff" />
      <Mirrored>
        <path d="M46 98l-13 14 9 3-3 6 21 11z" fill="#62567c" />
      </Mirrored>
      <Face mood={mood} skin={PEACH} halfWidth={28}>
        <Stroke d="M57 81q3 5 6 0M91 77c-7 10 7 10 2 0" ink="#d99a1c" width={2.4} />
      </Face>
      <path d="M54 46L24 21l21 5L39 3l16 17 6-20 7 20L85 4l-8 23 20-5-31 24-6 4z" fill="#8fe63a" />
      <path d="M60 50l1-50 7 20L85 4l-8 23 20-5-31 24z" fill="#6cc428" />
    </>
  );
}

export function Student({ mood }: Sitter): JSX.Element {
  return (
    <>
      <path d="M88 120l16-32 11 6-16 32z" fill={PAPER} />
      <Stroke d="M107 91l5 2" ink="#d9b98a" width={6} />
      <Shoulders fill="#4aa8ff" />
      <Stroke d="M38 98q22 20 44 0" ink="#2f86dd" width={12} />
      <ellipse cx="60" cy="48" rx="46" ry="41" fill={CURLS} />
      <Face mood={mood} skin="#9c643c" halfWidth={29}>
        <path d="M30 52q0-20 30-20t30 20q-30-16-60 0z" fill={CURLS} />
      </Face>
      <Mirrored>
        <Stroke d="M23 62Q16 17 60 16" ink={GILT} width={5} />
        <Stroke d="M26 65v13" ink={GILT} width={15} />
        <Stroke d="M32 109l-3 23" ink="#ff7b2e" width={8} />
        <Stroke d="M53 113v12" ink="#fff" width={2.5} />
      </Mirrored>
    </>
  );
}
