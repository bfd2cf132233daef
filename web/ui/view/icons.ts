const cross = 'M7 7l10 10M17 7L7 17';

/** Strokes on a 24 by 24 grid. */
const paths = {
  exit: cross,
  close: cross,
  dismiss: cross,
  continue: 'M6 8h12l-6 9z',
  back: 'M9 5L4 10l5 5M4 10h11a4.5 4.5 0 010 9h-3',
  backlog: 'M5 6h14M5 12h14M5 18h9',
  auto: 'M8 5l11 7-11 7z',
  skip: 'M4 6l7 6-7 6zM14 6l7 6-7 6z',
  settings: 'M4 8h16M4 16h16M9 5v6M15 13v6',
  picked: 'M5 13l4 4L19 7',
  locked: 'M6 11h12v9H6zM8 11V8a4 4 0 018 0v3',
};

export type IconName = keyof typeof paths;

export function createIcon(name: IconName): SVGElement {
  const [svg, path] = ['svg', 'path'].map((tag) => document.createElementNS('http://www.w3.org/2000/svg', tag)) as [
    SVGElement,
    SVGElement,
  ];
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.part.add(`${name}-icon`);
  svg.ariaHidden = 'true';
  path.setAttribute('d', paths[name]);
  svg.append(path);
  return svg;
}
