import type { JSX } from 'preact';
import { Face, Shoulders, type Sitter } from './face.tsx';
import { Beret } from './hats.tsx';
import {
  BLUE,
  FAIR,
  GILT,
  INK,
  Mirrored,
  NAVY,
  PAPER,
  RED,
  SCARLET,
  Stroke,
  WOOD,
} from './paint.tsx';

export function ForgerFace({ mood }: Sitter): JSX.Element {
  return (
    <>
      <Face mood={mood} skin={FAIR} halfWidth={25} nose="">
        <path d="M34 65l-16-7 3 8 11 1-13 6 6 5z" fill={INK} />
        <Mirrored>
          <path d="M61 61q-14-5-28-2v12q15 10 28 1z" fill={INK} />
          <path d="M40 64q8-4 16 1 0 8-8 8t-8-9z" fill="#fff" />
          <Stroke d="M58 82q-6 5-14 5t-10-5q0-4 4-3" width={2} />
          <path d="M60 80q-6 0-14 7 11 0 14-4z" fill={INK} />
        </Mirrored>
        <Stroke d="M60 70q4 6 26 9-16 4-29 0z" ink="#e89672" fill="#f7b896" width={1.2} />
      </Face>
      <path d="M54 99q6 2 12 0 0 10-10 17 2-8-2-17z" fill={INK} />
    </>
  );
}

export function BlackBeret(): JSX.Element {
  return (
    <g transform="translate(10 -15) scale(1.6 1.42)">
      <Beret felt={INK} shine="#4d4160" band={INK} />
    </g>
  );
}

export function MuseumCap(): JSX.Element {
  return (
    <>
      <path d="M34 29h52v12H34z" fill={RED} />
      <path d="M34 31L20 19q40-22 80 0L86 31z" fill={NAVY} />
      <path d="M30 39h60q-6 8-30 8t-30-8z" fill={INK} />
      <path d="M60 33l-7-9 2-6h10l2 6z" fill={GILT} />
    </>
  );
}

export function Brush({ paint }: { paint: string }): JSX.Element {
  return (
    <>
      <Stroke d="M0 14v-28" ink={WOOD} />
      <path d="M-2.5-12h5v-6h-5z" fill="#d5dbe8" />
      <path d="M-2.5-18q-5-6 3-14 6 9 2 14z" fill={paint} />
    </>
  );
}

export function Forger({ mood }: Sitter): JSX.Element {
  return (
    <>
      <Shoulders fill={PAPER} />
      <Stroke d="M29 119v5M35 128h.1" ink={BLUE} width={7} />
      <Stroke d="M89 116h.1M78 130h3" ink={GILT} width={8} />
      <Stroke d="M94 125v4M23 129h.1" ink={SCARLET} width={5} />
      <Mirrored>
        <path d="M60 112Q34 94 35 112t20 4l-7 14 9-2 4-14z" fill={RED} />
      </Mirrored>
      <g transform="translate(91 66) rotate(38)">
        <Brush paint={GILT} />
      </g>
      <ForgerFace mood={mood} />
      <BlackBeret />
    </>
  );
}

export function FalseGuide({ mood }: Sitter): JSX.Element {
  return (
    <>
      <Shoulders fill={NAVY} />
      <path d="M44 96h32v13q-16 6-32 0z" fill={RED} />
      <path d="M15 116l24-11 3 8-24 11zM110 128l-24-21-6 6 24 20z" fill={GILT} />
      <Stroke d="M50 122h.1M70 127h.1" ink={GILT} width={7} />
      <ForgerFace mood={mood} />
      <Stroke
        d="M33 50h.1M28 54h.1M31 61h.1M27 67h.1M31 73h.1M27 80h.1M88 47h.1M93 52h.1M90 59h.1M96 64h.1M94 71h.1M101 90h.1M98 94h.1M104 95h.1"
        ink="#fff"
        width={10}
      />
      <Stroke d="M96 72l5 16" ink="#fff" width={1} />
      <g transform="rotate(-8 60 40)">
        <MuseumCap />
      </g>
      <Stroke d="M22 26v16M22 50v2M94 16v17M94 40v1M72 25v8" ink={NAVY} width={4} />
      <Stroke d="M59 32v5" ink={GILT} />
    </>
  );
}

export function Double({ mood }: Sitter): JSX.Element {
  return (
    <>
      <Stroke d="M120 4L98 22l24-2-18 20 20-3" ink={PAPER} width={13} />
      <Stroke d="M14 133q2-27 32-33h28q30 6 32 33z" width={1.2} fill="#fff" />
      <Stroke d="M16 130l14-20-2 21 16-25-3 26 14-23-1 22 10-12" ink="#ff7b2e" width={9} />
      <Stroke d="M84 104q-14 14-4 28M80 116q12-4 22 4" width={1.2} />
      <Face mood={mood} skin="#7fd05a" brows="#6b3a9b" droop={7}>
        <Stroke
          d="M84 49c14 24 4 46-14 52 10-10 1-13 9-19s0-20 5-33zM90 66c10-3 10 14-1 13"
          width={1.2}
          fill="#fff"
        />
        <Stroke d="M58 76h3" ink={BLUE} width={11} />
        <Stroke d="M40 80h.1" ink={GILT} width={11} />
      </Face>
      <Stroke
        d="M29 60c-14-8-6-26 5-26 2-16 22-18 28-9 12-10 27 0 26 10 14 2 15 20 3 25-2-12-12-17-17-17-14 6-36-2-45 17zM74 43q-4-12 10-16"
        width={1.2}
        fill="#fff"
      />
      <Stroke d="M26 51l12-21-2 15 14-22-3 18 13-14-1 13" ink="#e8489b" width={9} />
      <Stroke d="M24 52v14M24 73v1" ink="#e8489b" />
    </>
  );
}
