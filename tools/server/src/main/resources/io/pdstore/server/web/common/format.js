// Numbers and values as people read them.
import { h } from './dom.js';

const formatter = (options) => new Intl.NumberFormat('en-US', options).format;
const twoPlaces = formatter({ maximumFractionDigits: 2 });
const threeDigits = formatter({ maximumSignificantDigits: 3 });
const abbreviated = formatter({ notation: 'compact', maximumSignificantDigits: 3 });
const scientific = formatter({ notation: 'scientific', maximumSignificantDigits: 3 });

/** A few characters, for an axis. */
export function compact(value) {
  const size = Math.abs(value);
  return size >= 1e15 || (size > 0 && size < 1e-4) ? scientific(value) : abbreviated(value);
}

/** Takes a number or its digits; digits keep their whole part exactly. */
export function number(value) {
  if (value === null) return '–';
  const size = Math.abs(value);
  if (!Number.isFinite(size)) return String(value);
  return size < 1 ? threeDigits(value) : twoPlaces(value);
}

export const count = (amount, noun) => `${number(amount)} ${noun}${Number(amount) === 1 ? '' : 's'}`;

export function percent(share) {
  if (share > 0 && share < 0.001) return '<0.1%';
  return `${(share * 100).toFixed(share === 0 || share >= 0.1 ? 0 : 1)}%`;
}

export function duration(millis) {
  if (millis >= 120_000) return `${threeDigits(millis / 60_000)} min`;
  if (millis >= 1000) return `${threeDigits(millis / 1000)} s`;
  return `${millis < 10 ? millis.toFixed(1) : Math.round(millis)} ms`;
}

export function bytes(amount) {
  const power = Math.floor(Math.log10(Math.max(amount, 1)) / 3);
  return `${threeDigits(amount / 1000 ** power)} ${['B', 'kB', 'MB', 'GB', 'TB', 'PB'][power]}`;
}

export const isNumeric = (type) => /^(BIGINT|HUGEINT|DOUBLE|DECIMAL\(.*\))$/.test(type);

export function valueText(value) {
  if (value === null) return 'NULL';
  if (Array.isArray(value)) return `[${value.map(valueText).join(', ')}]`;
  return String(value).trim() === '' ? JSON.stringify(value) : String(value);
}

/** NULL and blank strings are set apart from any text that spells them. */
export function valueLabel(value) {
  const isSpecial = value === null || (typeof value === 'string' && value.trim() === '');
  return h(isSpecial ? 'em.special' : 'bdi', {}, value === '' ? 'empty' : valueText(value));
}
