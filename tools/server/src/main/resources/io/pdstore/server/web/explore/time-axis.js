// An axis is { bounds, bin, indexOf, ticks, step }: the n + 1 bounds of n bins as values, the SQL of a row's bin,
// the bin for a value of that SQL, labels, and words for a bin's size. All times are UTC, as in the engine.
import { literal } from '../common/quoting.js';

const MILLIS = { second: 1e3, minute: 60e3, hour: 3600e3, day: 86400e3, week: 7 * 86400e3, month: 30.44 * 86400e3, year: 365.25 * 86400e3 };
const COUNTS = { second: [1, 5, 15], minute: [1, 5, 15], hour: [1, 3, 6, 12], day: [1], week: [1], month: [1, 3], year: [1, 5, 20, 100, 500] };
const STEPS = Object.entries(COUNTS).flatMap(([unit, counts]) => counts.map((count) => ({ unit, count, millis: count * MILLIS[unit] })));

/** Where time_bucket starts: on a Monday, or for months and years on the first of January. */
const ORIGIN = Date.UTC(2000, 0, 3);

function boundsInMillis(least, most, { unit, count, millis }) {
  const months = { month: count, year: 12 * count }[unit];
  const indexOf = (time) => {
    const date = new Date(time);
    return Math.floor(months ? (12 * (date.getUTCFullYear() - 2000) + date.getUTCMonth()) / months : (time - ORIGIN) / millis);
  };
  const startOf = (index) => (months ? Date.UTC(2000, index * months) : ORIGIN + index * millis);
  return Array.from({ length: indexOf(most) - indexOf(least) + 2 }, (_, i) => startOf(indexOf(least) + i));
}

const stepFor = (span, bins, leastMillis) => STEPS.find((step) => step.millis >= Math.max(leastMillis, span / bins)) ?? STEPS.at(-1);

function tickText(time, { unit }) {
  const write = (options) => new Date(time).toLocaleString('en-US', { timeZone: 'UTC', hourCycle: 'h23', ...options });
  if (unit === 'year') return write({ year: 'numeric' });
  if (unit === 'month') return write({ month: 'short', year: 'numeric' });
  if (time % MILLIS.day === 0) return write({ month: 'short', day: 'numeric' });
  return write({ timeStyle: unit === 'second' ? 'medium' : 'short' });
}

export function timeAxis(field, [least, most], room) {
  const step = stepFor(most - least, room.bins, field.type === 'DATE' ? MILLIS.day : 0);
  const times = boundsInMillis(least, most, step);
  const text = (time) => new Date(time).toISOString().replace(/^\+0?/, '').replace(/(T00:00:00)?\.000Z$/, '').replace('T', ' ');
  const bounds = times.map(text);
  const indexes = new Map(bounds.map((bound, index) => [bound, index]));

  const span = times.at(-1) - times[0];
  const tickStep = stepFor(span, 2 * room.ticks, step.millis);
  const candidates = boundsInMillis(times[0], times.at(-1), tickStep).filter((time) => time >= times[0] && time < times.at(-1));
  const stride = Math.ceil(candidates.length / room.ticks);
  const size = step.count === 1 ? step.unit : `${step.count} ${step.unit}s`;
  return {
    bounds,
    bin: step.count === 1 ? `date_trunc('${step.unit}', ${field.sql})` : `time_bucket(INTERVAL ${literal(size, 'INTERVAL')}, ${field.sql})`,
    indexOf: (start) => indexes.get(start.replace(' 00:00:00', '')),
    ticks: candidates.filter((_, i) => i % stride === 0).map((time) => ({ at: (time - times[0]) / span, text: tickText(time, tickStep) })),
    step: `per ${size}`,
  };
}
