// What is being looked at, as plain data that travels in the address:
//   table     its name
//   measure   a key of MEASURES, and `of`, the field that it measures
//   filters   each { field, include: [values] }, { field, exclude: [values] } or { field, from, to }
//   fields    the names of the charted fields, if the user chose them
//   flipped   the numeric fields that have the other kind of chart than usual
//   computed  each { name, sql }
//   show      'rows' for the rows instead of the charts
// A value is a string or null.
import { addressOf } from '../common/address.js';

const isText = (text) => typeof text === 'string';
const isAbsentOr = (value, test) => value === undefined || test(value);
const isValues = (values) => Array.isArray(values) && values.length > 0 && values.every((value) => value === null || isText(value));

const ITEM_TESTS = {
  filters: (filter) => isText(filter?.field)
    && [filter.include, filter.exclude].every((values) => isAbsentOr(values, isValues))
    && [filter.from, filter.to].every((bound) => isAbsentOr(bound, isText))
    && (filter.include ?? filter.exclude ?? filter.from ?? filter.to) !== undefined,
  fields: isText,
  flipped: isText,
  computed: (field) => isText(field?.name) && isText(field.sql),
};

export function readView(parameters) {
  const view = { measure: 'count', filters: [], flipped: [], computed: [] };
  for (const key of ['table', 'measure', 'of', 'show']) view[key] = parameters.get(key) ?? view[key];
  if (view.measure === 'count') view.of = undefined;
  for (const [key, isItem] of Object.entries(ITEM_TESTS)) {
    if (!parameters.has(key)) continue;
    try {
      view[key] = JSON.parse(parameters.get(key));
      if (!view[key].every(isItem)) throw new TypeError(key);
    } catch (cause) {
      throw new Error(`This link is damaged: its ${key} cannot be read.`, { cause });
    }
  }
  return view;
}

export function viewAddress({ table, measure, of, show, fields, filters, flipped, computed }) {
  const unlessEmpty = (list) => (list?.length ? JSON.stringify(list) : undefined);
  return addressOf('explore', {
    table,
    measure: measure === 'count' ? undefined : measure,
    of,
    show,
    filters: unlessEmpty(filters),
    fields: JSON.stringify(fields),
    flipped: unlessEmpty(flipped),
    computed: unlessEmpty(computed),
  });
}

export const toggled = (list, item) => (list.includes(item) ? list.filter((other) => other !== item) : [...list, item]);

export const isRange = (filter) => !filter.include && !filter.exclude;

/** `side` is 'include' or 'exclude'. */
export function chosenValues(view, field, side) {
  return view.filters.find((filter) => filter.field === field && filter[side])?.[side] ?? [];
}

export const chosenRange = (view, field) => view.filters.find((filter) => filter.field === field && isRange(filter));

/** Puts a value on a side, or takes it off. A plain click on an excluded value lifts the exclusion. */
export function toggleValue(view, field, value, wanted) {
  const side = chosenValues(view, field, 'exclude').includes(value) ? 'exclude' : wanted;
  const own = ['include', 'exclude'].flatMap((each) => {
    const old = chosenValues(view, field, each);
    const values = each === side ? toggled(old, value) : old.filter((other) => other !== value);
    return values.length > 0 ? [{ field, [each]: values }] : [];
  });
  return withFilters(view, field, own);
}

/** Replaces all filters on a field, keeping their place among the others. */
export function withFilters(view, field, own) {
  const others = view.filters.filter((filter) => filter.field !== field);
  const place = view.filters.findIndex((filter) => filter.field === field);
  return { ...view, filters: others.toSpliced(place < 0 ? others.length : place, 0, ...own) };
}
