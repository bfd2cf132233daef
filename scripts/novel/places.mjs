import { hash } from '../art/noise.mjs';
import { box, downward, fill, glow, line, moved, oval, svg, times, within } from './svg.mjs';

const paints =
  downward('sky', [0, '#141a48'], [0.4, '#3f3a82'], [0.72, '#b0608f'], [1, '#ffb784']) +
  downward('lake', [0, '#d98690'], [0.3, '#5d4a8e'], [1, '#1c2050']) +
  downward('far', [0, '#585099'], [1, '#b0729c']) +
  downward('near', [0, '#2b2d68'], [1, '#5a4686']) +
  downward('spill', [0, '#ffc877', 0.4], [1, '#ffc877', 0]) +
  downward('pane', [0, '#ffe6a6'], [1, '#f79a55']) +
  glow('warm', '#ffc06a') +
  glow('cool', '#d9d6ff') +
  glow('green', '#7dffb8');

/** @type {(x: number, y: number, height: number, color: string) => string} */
function pine(x, y, height, color) {
  const tiers = times(6, (tier) => {
    const [top, reach] = [y - height + tier * height * 0.135, height * (0.06 + tier * 0.034)];
    return `M${x} ${top}q${reach * 0.3} ${height * 0.2} ${reach} ${height * 0.28}q${-reach} ${-height * 0.04} ${-2 * reach} 0q${reach * 0.7} ${-height * 0.08} ${reach} ${-height * 0.28}z`;
  });
  return fill(`${tiers}M${x - 2} ${y - height / 2}h4V${y + 4}h-4z`, color);
}

/** The lake at dusk, which every place looks out on. */
function valley() {
  const range =
    'M0 400L110 330L170 356L330 214L392 276L430 262L560 392L660 350L760 430L880 396L980 318L1030 338L1170 190L1250 280L1300 262L1430 370L1520 320L1600 360V540H0Z';
  const snow =
    'M330 214L392 276L430 262L478 312L420 288L398 318L362 280L352 322L326 270L286 296L296 256L268 268ZM1170 190L1250 280L1300 262L1346 300L1292 286L1262 322L1216 282L1204 326L1170 254L1128 300L1130 262L1096 270Z';
  const arches = times(9, (n) => `M${570 + n * 56} 540v-44a20 20 0 0 1 40 0v44z`);
  return (
    box(0, 0, 1600, 540, 'url(#sky)') +
    times(130, (n) =>
      oval(
        hash(n, 1) * 1600,
        hash(n, 2) ** 1.6 * 330,
        0.7 + hash(n, 3) * 1.2,
        0.7 + hash(n, 3) * 1.2,
        '#fff',
        0.3 + hash(n, 4) * 0.7,
      ),
    ) +
    oval(850, 160, 190, 190, 'url(#cool)', 0.45) +
    fill('M842 118a44 44 0 1 0 50 56a38 38 0 0 1 -50 -56z', '#fff4d8') +
    times(16, (n) =>
      moved(
        `translate(${hash(n, 5) * 1600} ${230 + n * 11})`,
        fill('M-190 0q70 -12 120 -10q40 -18 90 -4q90 0 170 14q-190 10 -380 0z', n > 7 ? '#ffc0a0' : '#c583b4', 0.24),
      ),
    ) +
    fill(range, 'url(#far)') +
    fill(snow, '#f7c6d0', 0.8) +
    fill(
      'M330 214L326 270L350 380L300 540H0V400L110 330L170 356ZM1170 190L1170 254L1230 400L1190 540H1600V360L1520 320L1430 370L1300 262L1250 280Z',
      '#2f3078',
      0.22,
    ) +
    `<path fill-rule="evenodd" fill="#3d3774" d="M550 462h530v78H550z${arches}"/>` +
    box(550, 458, 530, 5, '#6d5592') +
    fill(
      'M0 410C140 380 260 450 380 440S540 452 600 540H0ZM1600 400C1460 380 1340 440 1220 432S1080 450 1030 540H1600Z',
      'url(#near)',
    ) +
    box(0, 540, 1600, 360, 'url(#lake)') +
    fill('M0 540H600C520 600 300 590 0 640ZM1030 540H1600V650C1360 600 1120 610 1030 540Z', '#2b2d68', 0.6) +
    times(44, (n) => pine(n < 22 ? n * 26 : 480 + n * 26, 542, 34 + hash(n, 6) * 44, '#25275c')) +
    times(
      12,
      (n) =>
        box(1100 + n * 24, 522 + hash(n, 7) * 14, 4, 4, '#ffd88a') +
        box(1101 + n * 24, 548, 2, 14 + hash(n, 8) * 30, '#ffd88a', 0.3),
    ) +
    times(50, (n) =>
      oval(
        830 + (hash(n, 9) - 0.5) * (140 + n * 12),
        546 + n * 3,
        12 + hash(n, 10) * 44,
        1.1,
        '#ffdcc0',
        0.55 - n / 110,
      ),
    )
  );
}

/** @type {(from: number, to: number, y: number, sag: number, count: number, size: number) => string} */
function lanterns(from, to, y, sag, count, size) {
  return (
    line(`M${from} ${y}Q${(from + to) / 2} ${y + 2 * sag} ${to} ${y}`, '#24142a', 2) +
    times(count, (n) => {
      const along = (n + 0.5) / count;
      const paper =
        oval(0, 30, 110, 110, 'url(#warm)', 0.6) +
        oval(0, 30, 24, 26, ['#f58f52', '#ffcf78', '#ea6a62'][n % 3] ?? '') +
        oval(0, 32, 15, 22, '#fff1c0', 0.6) +
        oval(0, 33, 7, 12, '#fffbe8', 0.9) +
        line('M-20 18q20 5 40 0M-23 31q23 5 46 0M-19 44q19 5 38 0', '#a8482f', 1, 0.4) +
        box(-9, 1, 18, 5, '#4a2230') +
        box(-8, 54, 16, 4, '#4a2230');
      return moved(
        `translate(${from + (to - from) * along} ${y + 4 * sag * along * (1 - along)}) scale(${size})`,
        paper,
      );
    })
  );
}

/** @type {(x: number, y: number, width: number, height: number) => string} */
const arch = (x, y, width, height) =>
  `M${x} ${y + height}V${y + width / 2}a${width / 2} ${width / 2} 0 0 1 ${width} 0V${y + height}z`;

/** @type {(x: number, y: number, color: string) => string} */
const bench = (x, y, color) =>
  times(3, (n) => box(x, y + n * 20, 230, 13, color)) +
  box(x - 10, y + 66, 250, 14, color) +
  line(`M${x + 18} ${y}v130M${x + 212} ${y}v130`, color, 9);

/** @type {(x: number, y: number, size: number, color: string) => string} */
const dancers = (x, y, size, color) =>
  moved(
    `translate(${x} ${y}) scale(${size} ${Math.abs(size)})`,
    oval(-20, -186, 13, 15, color) +
      oval(22, -174, 12, 14, color) +
      oval(34, -182, 8, 8, color) +
      fill(
        'M-26 -172L-42 -160L-38 -90L-50 0H-36L-20 -76L-10 0H4L-4 -100L-4 -160ZM16 -162L6 -148L8 -112C-6 -80 -10 -50 -16 -22Q40 -4 92 -34C66 -56 44 -84 30 -114L38 -150L26 -162Z',
        color,
      ) +
      line('M-10 -154L18 -122M30 -150L58 -146L70 -172M26 -20l2 18M46 -22l10 16', color, 8),
  );

export function hall() {
  const lefts = [250, 660, 1070];
  const windows = lefts.map((x) => arch(x, 150, 280, 440)).join('');
  const frames = lefts.map(
    (x) =>
      line(
        `M${x + 93} 290V590M${x + 187} 290V590M${x} 290h280M${x} 440h280M${x + 140} 230V150M${x + 98} 248l-57 -57M${x + 182} 248l57 -57M${x + 80} 290a60 60 0 0 1 120 0`,
        '#3a1f31',
        6,
      ) +
      box(x - 24, 588, 328, 16, '#c98758') +
      fill(`M${x} 720h280l${(x - 520) / 3} 180h-400z`, 'url(#spill)', 0.5),
  );
  const pillars = times(
    4,
    (n) =>
      box(160 + n * 410, 0, 50, 716, '#4a2535') +
      box(198 + n * 410, 0, 8, 716, '#c47a4e', 0.6) +
      box(150 + n * 410, 280, 70, 16, '#6d3a3d') +
      oval(185 + n * 410, 380, 170, 190, 'url(#warm)', 0.6) +
      fill(`M${171 + n * 410} 396l-7 -42h42l-7 42z`, '#fff0bd') +
      line(`M${163 + n * 410} 353h44l-22 -14zM${171 + n * 410} 398h28m-14 0v22`, '#2e1828', 5),
  );
  const bunting = times(30, (n) =>
    fill(
      `M${n * 54} ${96 + Math.abs(Math.sin((n * Math.PI) / 10)) * 44}l44 2l-22 42z`,
      ['#2f8785', '#e9a63b', '#b8454f'][n % 3] ?? '',
      0.9,
    ),
  );
  return svg(
    1600,
    900,
    paints +
      downward('wall', [0, '#381d38'], [0.5, '#9a5548'], [1, '#c47c52']) +
      downward('floor', [0, '#8d4c3e'], [1, '#2c1830']) +
      box(0, 0, 1600, 720, 'url(#wall)') +
      within('windows', windows, valley()) +
      line(windows, '#d99a66', 22) +
      line(windows, '#3a1f31', 10) +
      box(0, 610, 1600, 106, '#54293a') +
      times(20, (n) => line(`M${12 + n * 82} 628h62v68h-62z`, '#83463f', 3)) +
      box(0, 716, 1600, 184, 'url(#floor)') +
      times(31, (n) => line(`M${n * 64 - 160} 716L${n * 130 - 1150} 900`, '#2c1830', 2, 0.35)) +
      frames.join('') +
      pillars +
      box(0, 0, 1600, 44, '#2a162c') +
      bunting +
      bench(20, 640, '#341b2d') +
      bench(1360, 640, '#341b2d') +
      oval(800, 760, 600, 110, 'url(#warm)', 0.5) +
      dancers(690, 738, 0.85, '#45233a') +
      dancers(900, 752, -1, '#381c34') +
      dancers(330, 748, -0.95, '#381c34') +
      dancers(1240, 740, 0.9, '#45233a') +
      lanterns(-40, 800, 30, 110, 5, 1.1) +
      lanterns(800, 1640, 30, 110, 5, 1.1) +
      times(40, (n) => oval(hash(n, 11) * 1600, 100 + hash(n, 12) * 600, 2, 2, '#ffe6a6', hash(n, 13) * 0.6)),
  );
}

function train() {
  const carriage = (/** @type {number} */ x) =>
    fill(`M${x} 700V470q0 -40 40 -44h480q40 4 40 44V700z`, '#1f4a52') +
    fill(`M${x - 6} 468q0 -44 46 -48h480q46 4 46 48z`, '#171a38') +
    box(x, 480, 560, 122, '#d9b58c', 0.85) +
    line(`M${x + 4} 618h552M${x + 4} 672h552`, '#e5b055', 3) +
    times(
      5,
      (n) =>
        oval(x + 72 + n * 104, 544, 110, 110, 'url(#warm)', 0.5) +
        fill(arch(x + 34 + n * 104, 492, 76, 98), 'url(#pane)') +
        line(arch(x + 34 + n * 104, 492, 76, 98), '#5a3232', 5) +
        (n % 2
          ? oval(x + 70 + n * 104, 552, 11, 13, '#8d4c3e') +
            fill(`M${x + 48 + n * 104} 588q2 -24 22 -24t22 24z`, '#8d4c3e')
          : '') +
        fill(`M${x + 34 + n * 104} 722h76l30 150h-130z`, 'url(#spill)'),
    );
  return (
    carriage(330) +
    carriage(906) +
    carriage(1482) +
    times(14, (n) => oval(500 + n * 90, 390 - hash(n, 14) * 90 + (n % 2) * 340, 190, 80, 'url(#cool)', 0.35))
  );
}

/** @param {boolean} hasTrain */
export function platform(hasTrain) {
  const iron = '#15162f';
  const station =
    box(0, 190, 310, 540, '#35284e') +
    times(22, (n) => line(`M0 ${210 + n * 24}H310`, '#231c3e', 2)) +
    oval(150, 490, 330, 330, 'url(#warm)', 0.55) +
    fill(arch(60, 330, 170, 300), 'url(#pane)') +
    dancers(130, 650, 0.9, '#b85f45') +
    box(40, 628, 210, 100, '#35284e') +
    line(`${arch(60, 330, 170, 300)}M145 330v300M60 420h170M60 524h170`, iron, 7) +
    fill('M0 90L430 196v24H0z', iron) +
    times(18, (n) => fill(`M${n * 24} 218h22v24l-11 12l-11 -12z`, '#4c3a62')) +
    line('M306 220V730M306 340Q316 256 400 232', iron, 10) +
    fill('M60 730h170l190 170H40z', 'url(#spill)');
  const signal =
    line('M800 730V330M776 730h48M770 400h60', iron, 11) +
    (hasTrain ? oval(800, 300, 210, 210, 'url(#green)', 0.8) : '') +
    fill('M780 332l-9 -62h58l-9 62z', hasTrain ? '#d5ffe2' : '#4b5a86', 0.9) +
    line('M780 332l-9 -62h58l-9 62zM800 270v62', iron, 5) +
    fill('M762 272l38 -30l38 30z', iron) +
    oval(800, 238, 6, 6, iron);
  return svg(
    1600,
    900,
    paints +
      downward('stone', [0, '#4c3f6e'], [1, '#191833']) +
      valley() +
      pine(1540, 720, 560, '#161a3e') +
      pine(1410, 720, 380, '#1c204a') +
      pine(370, 720, 300, '#1c204a') +
      line('M300 640H1600M300 684H1600', iron, 5) +
      times(44, (n) => line(`M${310 + n * 30} 628V716`, iron, n % 5 ? 3 : 9)) +
      box(0, 700, 1600, 200, 'url(#stone)') +
      box(0, 704, 1600, 7, '#c9a6b4', 0.6) +
      line('M0 750H1600M0 812H1600', iron, 2, 0.4) +
      times(22, (n) => line(`M${n * 90 - 140} 712L${n * 170 - 980} 900`, iron, 2, 0.35)) +
      (hasTrain ? train() : bench(1060, 630, '#20193a')) +
      station +
      signal +
      lanterns(420, 1640, 196, 50, 11, 0.45),
  );
}
