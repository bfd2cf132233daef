import { face, faceGradients, neck, tilted } from './face.mjs';
import { downward, fill, inked, line, moved, oval, svg, times, within } from './svg.mjs';

/** @type {(x: number, y: number) => string} */
const brassButton = (x, y) =>
  oval(x, y + 2, 10, 10, '#1a1428', 0.5) + oval(x, y, 9, 9, '#dfa648') + oval(x + 2, y - 3, 3.5, 3, '#fff0bd');

/** @type {(mood: import('./face.mjs').Mood) => string} */
export function ines(mood) {
  const looks = {
    skin: '#ffe2cb',
    shade: '#f0b5a2',
    ink: '#8a4a44',
    iris: '#23796f',
    gleam: '#a5ecc0',
    brow: '#7c3026',
    lashes: true,
  };
  const [hairInk, coatInk, scarfInk] = ['#54202a', '#122c3a', '#87491f'];
  const fringe =
    'M334 112C322 162 290 196 244 212Q262 194 268 178C252 204 236 216 222 224C216 270 226 318 246 352C206 334 180 284 180 216C176 120 236 78 308 80C386 80 428 134 424 214C424 270 414 316 384 350C402 300 404 250 394 212C376 198 360 178 352 156Q352 178 358 194C340 176 332 146 334 112Z';
  const coat =
    'M246 396C214 416 164 420 146 456C124 510 112 620 102 716C100 760 134 830 166 862L160 904H452L446 862C474 826 498 760 494 716C484 620 474 512 452 460C436 424 384 418 350 396Z';
  const violinCase = moved(
    'rotate(-17 170 480)',
    inked(
      'M146 236C146 200 204 200 204 236L210 400C262 430 250 500 240 530C280 590 268 720 176 724C84 720 72 590 110 530C100 500 90 430 140 400Z',
      '#4b2f42',
      '#24162a',
    ) +
      line('M158 240L152 408C106 436 114 500 123 532C90 586 96 660 124 690', '#8a5c68', 3) +
      inked('M139 320h14v26h-14z', '#dfa648', scarfInk),
  );
  const backHair =
    inked(
      'M300 84C190 80 160 170 164 256C166 320 128 350 140 410C146 446 124 466 134 500Q142 480 156 476C160 520 200 540 230 540H400C440 530 456 500 452 470Q466 478 470 494C484 450 456 430 460 392C464 340 436 314 438 250C440 150 400 84 300 84Z',
      'url(#under)',
      hairInk,
    ) + line('M182 290C176 340 152 370 164 420M420 300C424 350 446 372 438 420', '#c9623c', 3, 0.7);
  const body =
    fill(coat, 'url(#coat)') +
    within(
      'cut',
      coat,
      fill('M90 440L176 450C150 540 186 600 204 700L214 904H90Z', '#12304a', 0.45) +
        fill('M404 550C412 640 392 720 398 780L440 850L430 700Z', '#12304a', 0.5) +
        fill('M210 440Q300 560 410 430L396 500Q300 570 220 500Z', '#12304a', 0.4) +
        line('M428 432C470 460 478 600 492 716', '#a6e6cf', 12, 0.45),
    ) +
    line(coat, coatInk) +
    line(
      'M190 540C196 620 200 680 190 730L212 820M410 544C412 620 404 680 412 730L396 820M166 862L222 812M446 862L388 812M338 540C346 660 340 780 346 904M128 706q26 4 44 22M470 704q-22 6 -36 22',
      coatInk,
    ) +
    inked('M226 412L190 470L226 484L214 508L318 590L300 470Z', '#3c9591', coatInk) +
    inked('M372 412L412 466L384 482L396 506L318 590L310 470Z', '#47a59c', coatInk) +
    inked('M198 738Q300 760 406 738L408 774Q300 798 200 774Z', '#1e5563', coatInk) +
    line('M298 746h44v44h-44zM320 768h26', '#dfa648', 5) +
    times(2, (row) => brassButton(284, 620 + row * 72) + brassButton(368, 618 + row * 72)) +
    inked('M172 428L196 418C250 540 330 650 410 712L406 740C320 680 230 560 172 428Z', '#74452f', '#35202a') +
    line('M190 434C246 554 326 660 402 720', '#c8935e', 1.5, 0.7);
  const tail = 'M326 440C350 500 338 580 352 660L414 648C398 570 410 490 378 424Z';
  const scarf =
    inked(tail, '#e9a63b', scarfInk) +
    within(
      'tail',
      tail,
      line('M330 606l90 -14M330 630l90 -14', '#b8453a', 9) + oval(350, 452, 60, 36, '#b86f28', 0.6),
    ) +
    times(8, (n) => line(`M${356 + n * 8} ${660 - n * 1.6}l4 20`, '#e9a63b', 4)) +
    inked(
      'M244 366Q296 404 350 372C380 380 394 404 388 430C350 482 250 482 212 424C206 396 222 374 244 366Z',
      '#f6bd4c',
      scarfInk,
    ) +
    fill('M216 408C260 456 340 458 387 416L387 430C350 480 250 480 213 424Z', '#d38c31') +
    line('M232 388C262 424 330 430 368 394M262 436Q300 446 340 434', scarfInk, 2, 0.7);
  const head =
    face(looks, mood, fringe) +
    times(6, (n) => oval([252, 264, 276, 360, 371, 381][n] ?? 0, 276 + (n % 2) * 6, 1.5, 1.5, '#c47a5c')) +
    inked(fringe, 'url(#hair)', hairInk) +
    fill(
      'M204 176Q226 140 262 132l-8 14l22 -12l-4 13l30 -15l-16 30l-4 -10l-22 18l2 -13l-26 20l2 -14ZM360 132Q390 146 404 178l-14 -12l0 10l-16 -22l-4 8Z',
      '#ffb27a',
      0.7,
    ) +
    line(
      'M316 120C304 150 288 168 268 178M208 200C198 250 204 296 222 326M366 150C392 176 414 220 408 280',
      hairInk,
      1.8,
      0.55,
    ) +
    inked('M168 172C120 140 170 62 270 46C350 34 408 62 404 104C330 88 236 110 186 176Z', '#8f2c48', '#45172e') +
    fill('M156 146C210 96 320 72 403 94L403 103C330 88 236 110 186 175L168 171Z', '#651f3d') +
    line('M266 46q-4 -16 6 -22', '#651f3d', 7) +
    line('M290 54Q356 48 386 74', '#d4697a', 4, 0.7) +
    times(5, (n) => moved(`translate(208 132) rotate(${n * 72})`, oval(0, -10, 6, 9, '#fff3df'))) +
    oval(208, 132, 5, 5, '#f6bd4c');
  const paints =
    faceGradients(looks) +
    downward('hair', [0, '#a5402f'], [0.45, '#d4683a'], [1, '#a5402f']) +
    downward('under', [0, '#7c2c2b'], [1, '#b34c33']) +
    downward('coat', [0, '#33898a'], [1, '#1d5468']);
  return svg(600, 900, paints + violinCase + tilted(mood, backHair) + neck(looks) + body + scarf + tilted(mood, head));
}

/** @type {(list: import('./face.mjs').Mood[]) => string} */
export function orenSheet(list) {
  const looks = {
    skin: '#cf9468',
    shade: '#a96a4e',
    ink: '#5c3029',
    iris: '#7c421d',
    gleam: '#f3b95a',
    brow: '#2a1c28',
    lashes: false,
  };
  const [hairInk, coatInk, brass] = ['#170f1d', '#131630', '#e5b055'];
  const fringe =
    'M190 150C168 180 176 222 200 238L212 232L220 262C228 240 226 220 232 202Q244 204 256 184Q256 196 250 202Q286 200 300 176Q302 190 296 198Q330 196 342 174Q352 192 374 192Q368 186 368 178Q380 198 396 204L402 240C424 224 434 184 412 146Z';
  const coat =
    'M244 392C206 414 146 414 124 452C100 510 92 640 84 740L104 904H500L516 740C508 640 500 512 476 456C456 418 390 414 350 392Z';
  const body =
    fill(coat, 'url(#coat)') +
    within(
      'cut',
      coat,
      fill('M70 440L156 450C140 540 184 620 192 720L186 904H70Z', '#12142f', 0.45) +
        fill('M424 550C428 660 410 780 420 904H446Z', '#12142f', 0.5) +
        line('M450 428C496 460 502 600 514 740', '#a9bdf5', 12, 0.4),
    ) +
    line(coat, coatInk) +
    line(
      'M172 540C184 660 176 780 180 904M430 544C430 660 432 780 430 904M110 730q26 2 46 20M492 726q-22 6 -38 22',
      coatInk,
    ) +
    inked('M250 392L304 420L346 392L372 470L312 660L236 470Z', '#f4ead8', '#6c6274') +
    inked('M244 470L310 540L368 470L350 720L312 904L280 720Z', '#8a3840', '#431c2c') +
    inked('M292 432h28l-4 24l12 66l-18 20l-20 -22l8 -64Z', '#2d6f6a', '#153640') +
    inked('M252 376L304 428L274 460L238 404ZM340 378L304 428L336 456L356 404Z', '#fffaf0', '#6c6274') +
    times(4, (n) => oval(312, 572 + n * 46, 5, 5, brass)) +
    inked('M240 396L198 462L228 478L210 502L292 690L300 904H286L272 690Z', '#3a4a88', coatInk) +
    inked('M240 396L198 462L228 478L210 502L292 690C276 580 250 490 240 396Z', '#465999', coatInk) +
    inked('M354 396L404 460L378 478L396 500L332 690C348 580 358 490 354 396Z', '#5266a8', coatInk) +
    line('M332 690L326 904', coatInk) +
    times(3, (n) => brassButton(254, 700 + n * 72) + brassButton(364, 700 + n * 72)) +
    inked('M134 440L206 410L212 426L142 458ZM466 442L394 412L388 428L458 460Z', '#8a3840', brass) +
    line('M376 584h46', brass, 4) +
    line('M312 664Q372 690 398 590', brass, 2.5) +
    inked('M392 590h13v30a12 12 0 1 1 -13 0Z', '#d5dcea', '#59607e');
  const spectacles =
    `<g fill="#dff0ff" fill-opacity=".1" stroke="#f3cd7c" stroke-width="3"><circle cx="269" cy="246" r="35"/><ellipse cx="367" cy="245" rx="31" ry="35"/></g>` +
    line('M304 241Q320 231 336 241M234 241L208 233', '#f3cd7c', 3) +
    line('M288 224l7 10M383 223l7 10', '#fff', 3, 0.7);
  const cap =
    inked('M194 132C150 112 168 72 240 52C310 32 420 40 440 76C446 96 428 112 412 124Z', '#3f5092', coatInk) +
    fill('M172 104C250 104 360 76 440 84C440 100 426 114 412 123L194 131Z', '#28315f') +
    line('M290 52Q384 44 420 70', '#a9bdf5', 4, 0.6) +
    inked('M192 126Q300 96 414 116L416 152Q300 134 192 168Z', '#8a3840', '#431c2c') +
    inked('M226 158Q320 128 416 148C436 158 446 172 440 178C380 160 300 184 226 158Z', '#1c1830', hairInk) +
    line('M330 152Q384 148 418 160', '#8d93c4', 3, 0.7) +
    line('M214 154Q310 124 412 142', brass, 3.5) +
    fill('M332 98L290 88Q298 106 322 108ZM340 98L378 86Q372 104 350 108Z', brass) +
    brassButton(336, 102);
  const backHair = inked('M200 160C170 220 200 300 246 322L300 300L400 230L410 150Z', '#241828', hairInk);
  const cells = list.map((mood, cell) =>
    moved(
      `translate(${(cell % 2) * 600} ${Math.floor(cell / 2) * 900})`,
      `<svg aria-hidden="true" width="600" height="900">${tilted(mood, backHair) + neck(looks)}<use href="#body"/>${tilted(mood, face(looks, mood, fringe) + inked(fringe, '#32223a', hairInk) + spectacles + cap)}</svg>`,
    ),
  );
  return svg(
    1200,
    1800,
    `${faceGradients(looks) + downward('coat', [0, '#3f5092'], [1, '#252c5a'])}<defs><g id="body">${body}</g></defs>${cells.join('')}`,
  );
}
