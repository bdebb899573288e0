// The axis of a histogram, with the members that time-axis.js describes.
import { compact } from '../common/format.js';
import { roundStep } from '../common/plot.js';
import { literal } from '../common/quoting.js';

const DIGITS_OF_A_DECADE = [[1, 1.5, 2, 3, 4, 5, 7], [1, 2, 3, 5], [1, 2, 5], [1]];

const tidy = (value) => Number(value.toPrecision(15));

function evenBounds(least, most, bins, isWhole) {
  const step = Math.max(roundStep((most - least) / bins || 1), isWhole ? 1 : 0, roundStep(Math.abs(most) / 1e13 || Number.MIN_VALUE) ?? 0);
  const first = Math.floor(tidy(least / step));
  return Array.from({ length: Math.floor(tidy(most / step)) - first + 2 }, (_, i) => tidy((first + i) * step));
}

/** Bins that widen, for a long tail beside which even bins would show a single bar. */
function wideningBounds(least, most, mean, bins, isWhole) {
  const firstPower = Math.floor(Math.log10(Math.max(least, mean / 100, isWhole ? 1 : 0)));
  const decades = Math.floor(Math.log10(most)) - firstPower + 2;
  return DIGITS_OF_A_DECADE.map((digits) => {
    const all = Array.from({ length: decades }, (_, i) => digits.map((digit) => Number(`${digit}e${firstPower + i}`))).flat();
    const usable = [0, ...all.filter((bound) => !isWhole || Number.isInteger(bound))];
    return usable.slice(usable.findLastIndex((bound) => bound <= least), usable.findIndex((bound) => bound > most) + 1);
  }).find((bounds) => bounds.length <= bins);
}

const digitsOf = (value) => value.toLocaleString('en-US', { useGrouping: false, maximumSignificantDigits: 15 });

export function numberAxis(field, [least, most, mean], room) {
  const isWhole = field.type.endsWith('INT');
  const hasTail = least >= 0 && mean > 0 && mean - least < (most - least) / 12 && most > 50 * least;
  const widening = hasTail ? wideningBounds(least, most, mean, room.bins, isWhole) : undefined;
  const values = widening ?? evenBounds(least, most, room.bins, isWhole);
  const bounds = values.map(digitsOf);

  // The same comparisons as in a filter, so a bar is exactly what a click on it selects; division would round.
  const below = bounds.slice(1, -1).map((bound, bin) => `WHEN ${field.sql} < ${literal(bound, field.type)} THEN ${bin}`);
  const arms = [...below, `WHEN ${field.sql} IS NOT NULL THEN ${below.length}`];

  const tickStep = roundStep((values.at(-1) - values[0]) / room.ticks);
  const isRound = (value) => (widening ? /^[0.]*10*$/.test(digitsOf(value)) : Number.isInteger(tidy(value / tickStep)));
  const round = values.map((value, i) => ({ at: i / arms.length, value })).filter(({ value }) => isRound(value));
  const ticks = round.length < 2 ? [{ at: 0, value: values[0] }, { at: 1, value: values.at(-1) }] : round;
  const isShort = ticks.every(({ value }) => value === Number(value.toPrecision(2)));
  return {
    bounds,
    bin: `CASE\n  ${arms.join('\n  ')}\nEND`,
    indexOf: Number,
    ticks: ticks
      .filter((_, i) => i % Math.ceil(ticks.length / (isShort ? room.ticks + 1 : 3)) === 0)
      .map(({ at, value }) => ({ at, text: isShort ? compact(value) : digitsOf(value) })),
    step: widening ? 'widening bins' : `bins of ${compact(values[1] - values[0])}`,
  };
}
