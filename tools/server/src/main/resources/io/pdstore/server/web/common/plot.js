// The frame of a chart of columns: a scale at the left, labels below, and a tip for the column under the pointer.
import { fill, h } from './dom.js';
import { compact } from './format.js';

/** The share of a step by which a column may pass the top line, before another line is added. */
const OVERSHOOT = 0.05;

/** The least of 1, 2 and 5 times a power of ten that is no less than the size. */
export function roundStep(size) {
  const power = Math.floor(Math.log10(size));
  return [1, 2, 5, 10].map((digit) => Number(`${digit}e${power}`)).find((step) => step >= size);
}

/** A scale with round ends that holds zero and all the values. */
export function verticalScale(values) {
  const finite = values.filter(Number.isFinite);
  const [least, most] = [Math.min(0, ...finite), Math.max(0, ...finite)];
  const step = Math.max(roundStep((most - least || 1) / 4), finite.every(Number.isInteger) ? 1 : 0);
  const low = Math.floor(least / step);
  const high = Math.max(Math.ceil(most / step - OVERSHOOT), low + 1);
  return {
    levels: Array.from({ length: high - low + 1 }, (_, i) => (low + i) * step),
    place: (value) => (value / step - low) / (high - low),
  };
}

/**
 * @param columns an element for each column
 * @param ticks labels below, each `{ at, text }` with `at` from 0 to 1
 * @param describe gives the content of a column's tip
 */
export function plot({ scale, columns, ticks, describe }) {
  const tip = h('div.tip', { hidden: true, role: 'status' });
  const area = h('div.plot-area', { '--columns': columns.length }, columns);
  const element = h('div.plot', {},
    h('div.plot-frame', {},
      scale.levels.map((level) => h('div.level', { '--at': scale.place(level) }, h('span', {}, compact(level)))),
      area,
      ticks.map(({ at, text }) => h('span.tick', { '--at': at }, text)),
      tip));

  function columnAt({ clientX }) {
    const { left, width } = area.getBoundingClientRect();
    return Math.max(0, Math.min(columns.length - 1, Math.floor((clientX - left) / width * columns.length)));
  }

  /** Marks a stretch of columns and shows its tip; without arguments, none. */
  function mark(first, last = first) {
    columns.forEach((column, i) => column.classList.toggle('marked', i >= first && i <= last));
    tip.hidden = first === undefined;
    if (tip.hidden) return;
    tip.style.setProperty('--at', (first + last + 1) / 2 / columns.length);
    fill(tip, describe(first, last));
  }
  return { element, area, columnAt, mark };
}
