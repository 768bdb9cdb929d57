import type { JSX } from 'preact';
import { COAT, Head, InspectorFace, WornFedora } from './figures.tsx';
import { BlackBeret, Brush, ForgerFace } from './forgeries.tsx';
import { BLUE, FAIR, GILT, PAPER, PEACH, RED, Stroke } from './paint.tsx';

// Not red: a trail of red drips by night tells another story.
const WET_PAINT = '#8fe63a';

export function Chase(): JSX.Element {
  return (
    <>
      <path d="M0 0h240v150H0z" fill="#5f6fc4" />
      <path d="M0 120h240v30H0z" fill="#454e9e" />
      <path d="M96 84V34a24 24 0 0 1 48 0v50z" fill="#1d1f4e" />
      <path d="M126 20a14 14 0 1 0 11 22 13 13 0 0 1-11-22z" fill="#fff0b8" />
      <Stroke d="M105 32h.1M108 66h.1M133 62h.1M128 74h.1" ink={PAPER} width={2} />
      <Stroke d="M96 84V34a24 24 0 0 1 48 0v50zM96 54h48M120 54v30" ink="#8d9be0" />
      <path d="M96 85h48l76 65H84z" fill="#dfe6ff" opacity=".18" />
      <Stroke d="M96 138h5M116 143h3M134 137h6M156 143h3M214 139h7" ink={WET_PAINT} width={4} />

      <Stroke d="M40 110l-9 13-13-3-3 7M48 110l11 13-3 15h8" width={5} />
      <path d="M46 78l20 6-8 34-29-7z" fill={COAT} />
      <Stroke d="M58 92l12 13 12-4M46 86l-15 4-3 9" ink={COAT} width={6} />
      <Head x={57} y={86} tilt={9}>
        <ForgerFace mood="grave" />
        <WornFedora />
      </Head>
      <Stroke d="M82 100l10 8" ink="#5d3727" width={4} />
      <circle cx="100" cy="114" r="10" fill="#d5f4ff" stroke={GILT} stroke-width="3" />
      <Stroke d="M98 115h4" ink={WET_PAINT} width={8} />
      <Stroke d="M83 101h.1M28 101h.1" ink={FAIR} width={7} />

      <Stroke d="M171 122l-2 11 4 9M184 122l15-3 1 9 5 6" width={6} />
      <Stroke d="M190 103l14 5 8-9M166 103l-10 1-3 7" ink={PAPER} width={7} />
      <path d="M166 95h26l2 29q-17 6-36 0z" fill={PAPER} />
      <Stroke d="M167 116v3" ink={BLUE} width={5} />
      <Stroke d="M184 119h.1M176 122h.1" ink={GILT} width={5} />
      <Stroke d="M179 103l-8-3v8l16-8v8z" ink={RED} fill={RED} />
      <g transform="translate(213 97) rotate(22) scale(.8)">
        <Brush paint={WET_PAINT} />
      </g>
      <Stroke d="M224 80v6M224 95v2M223 112v2" ink={WET_PAINT} />
      <Stroke d="M213 98h.1M153 113h.1" ink={PEACH} width={8} />
      <Head x={179} y={98} tilt={6} facing="left">
        <InspectorFace mood="sly" />
        <BlackBeret />
      </Head>
    </>
  );
}
