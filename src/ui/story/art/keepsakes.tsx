import type { JSX } from 'preact';
import { MOUSTACHE } from './figures.tsx';
import { BRONZE, GILT, Mirrored, NAVY, PAPER, RED, Stroke } from './paint.tsx';

const MELTED =
  'M66 24c26 0 42 17 41 38-1 16-12 19-15 31-2 9-3 16-11 16-10 0-8-14-19-16-22-3-35-13-35-32 0-21 16-37 39-37z';
const IMPRINT = '#7d1226';

export function GoldWatch(): JSX.Element {
  return (
    <svg class="keepsake" viewBox="0 0 120 120" aria-hidden="true">
      <g stroke-dasharray="1 6">
        <Stroke d="M58 9C24-2 4 30 11 62s14 36 8 46" ink={BRONZE} width={5} />
      </g>
      <Stroke d="M58 9C24-2 4 30 11 62s14 36 8 46l-8-3 17 7" ink={GILT} width={2.2} />
      <circle cx="66" cy="11" r="8" fill="none" stroke={BRONZE} stroke-width="3" />
      <Stroke d="M62 17h8M66 17v7" ink={GILT} width={6} />
      <Stroke d={MELTED} ink={BRONZE} fill={GILT} />
      <g transform="translate(13.5 12) scale(.8)">
        <Stroke d={MELTED} ink={BRONZE} fill={PAPER} width={2} />
      </g>
      <Stroke d="M66 35v5M95 61h-5M39 61h5M78 94l-1-7" />
      <Stroke
        d="M80 40h.1M90 49h.1M89 73h.1M83 83h.1M59 81h.1M46 74h.1M43 49h.1M52 40h.1"
        width={2.4}
      />
      <Stroke d="M55 50l11 10q12 1 9 11t0 9" width={3.2} />
      <Stroke d="M66 60h.1" ink={RED} width={6} />
      <Stroke d="M33 49q5-14 18-19" ink="#fff0b8" width={2.5} />
      <path d="M50 97q6 9 0 10t0-10zM82 112q5 7 0 7.5t0-7.5z" fill={GILT} stroke={BRONZE} />
    </svg>
  );
}

export function Seal(): JSX.Element {
  return (
    <svg class="seal" viewBox="0 0 120 120" aria-hidden="true">
      <Mirrored>
        <path d="M39 70l-19 40 15-3 7 12 18-40z" fill={NAVY} />
        <Stroke d="M49 76l-13 28" ink={GILT} />
      </Mirrored>
      <path
        d="M60 5q12-4 20 5 14 1 17 15 10 9 6 22 5 14-5 23-1 15-16 17-9 10-22 6-14 4-22-6-16-2-17-17-9-10-4-22-4-14 6-23 3-14 17-16 9-8 20-4z"
        fill={RED}
      />
      <circle cx="60" cy="49" r="33" fill="#dd4553" stroke="#9c1b30" stroke-width="4" />
      <Stroke d="M25 32q5-13 17-18" ink="#f58a8f" width={2.5} />
      <g fill={IMPRINT}>
        <path d="M48 39l2-12q1-4 5-3 5 3 10 0 4-1 5 3l2 12q-12 3-24 0zM36 40q24 7 48 0-3 10-24 10T36 40z" />
        <g transform="translate(24 12) scale(.6)">
          <Mirrored>
            <path d={MOUSTACHE} />
          </Mirrored>
        </g>
      </g>
    </svg>
  );
}
