const SVG = 'http://www.w3.org/2000/svg';

const STROKES = {
  close: 'M4 4l8 8M12 4l-8 8',
  exclude: 'M8 2.5a5.5 5.5 0 100 11 5.5 5.5 0 000-11zM5.5 8h5',
  search: 'M7 2.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM10.5 10.5l3 3',
  sql: 'M5.5 4.5L2 8l3.5 3.5M10.5 4.5L14 8l-3.5 3.5',
  histogram: 'M3 13V9M6.3 13V3M9.7 13V6M13 13v-3',
  values: 'M3 4h10M3 8h7M3 12h4',
  plus: 'M8 3v10M3 8h10',
  download: 'M8 2.5v8M4.5 7.5L8 11l3.5-3.5M3 13.5h10',
};

export function icon(name) {
  const svg = document.createElementNS(SVG, 'svg');
  svg.setAttribute('viewBox', '0 0 16 16');
  svg.ariaHidden = 'true';
  svg.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', STROKES[name]);
  return svg;
}
