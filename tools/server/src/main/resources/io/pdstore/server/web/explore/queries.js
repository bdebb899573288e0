// The SQL behind each part of the page. A `scene` is what page.js makes of a view.
import { isArray, isTime } from './fields.js';
import { containsPattern, identifier, literal } from '../common/quoting.js';
import { chosenRange } from './view.js';

export const TOP_VALUES = 10;

function oneOf(sql, type, values) {
  const known = values.filter((value) => value !== null).map((value) => literal(value, type));
  const tests = known.length === 0 ? [] : [known.length === 1 ? `${sql} = ${known[0]}` : `${sql} IN (${known.join(', ')})`];
  if (values.includes(null)) tests.push(`${sql} IS NULL`);
  return tests.length === 1 ? tests[0] : `(${tests.join(' OR ')})`;
}

/** Keeps the rows with NULL unless that is among the values, which NOT IN alone would not. */
function noneOf({ sql, type, nulls }, values) {
  const known = values.filter((value) => value !== null).map((value) => literal(value, type));
  if (known.length === 0) return `${sql} IS NOT NULL`;
  const test = known.length === 1 ? `${sql} <> ${known[0]}` : `${sql} NOT IN (${known.join(', ')})`;
  return values.includes(null) || nulls === 0 ? test : `(${test} OR ${sql} IS NULL)`;
}

const elementType = (field) => field.type.replace(/\[]$/, '');

function hasAny(field, values) {
  const tests = values.map((value) => `list_contains(${field.sql}, CAST(${literal(value, elementType(field))} AS ${elementType(field)}))`);
  return `(${tests.join(' OR ')})`;
}

function conditions({ include, exclude, from, to }, field) {
  if (include) return [isArray(field) ? hasAny(field, include) : oneOf(field.sql, field.type, include)];
  if (exclude) return [isArray(field) ? `NOT coalesce(${hasAny(field, exclude)}, false)` : noneOf(field, exclude)];
  return [['>=', from], ['<', to]]
    .filter(([, bound]) => bound !== undefined)
    .map(([operator, bound]) => `${field.sql} ${operator} ${literal(bound, field.type)}`);
}

function source(scene, filters, { joined = '', also = [] } = {}) {
  const all = [...filters.flatMap((filter) => conditions(filter, scene.field(filter.field))), ...also];
  return `FROM ${identifier(scene.table.name)}${joined}${all.length === 0 ? '' : `\nWHERE ${all.join('\n  AND ')}`}`;
}

/** A chart of values ignores its own choices, so that other values stay in reach. */
const filtersBeside = (scene, field) => scene.view.filters.filter((filter) => filter.field !== field?.name || !(filter.include || filter.exclude));

/** The rows and the measure under all filters, or as the chart of values of a field sees them. */
export function totalSql(scene, field) {
  return `SELECT count(*), ${scene.measure.sql}\n${source(scene, filtersBeside(scene, field))}`;
}

/** The top values, of those that contain `search` if it is given; or with `only` just those values. */
export function valuesSql(scene, field, { search, only }) {
  const value = isArray(field) ? '"#element"' : field.sql;
  const type = elementType(field);
  const joined = isArray(field) ? `, unnest(list_distinct(${field.sql})) AS "#elements"(${value})` : '';
  const also = [];
  if (search) also.push(`${type === 'VARCHAR' ? value : `CAST(${value} AS VARCHAR)`} ILIKE ${containsPattern(search)}`);
  if (only) also.push(oneOf(value, type, only));
  return `SELECT ${value}, ${scene.measure.sql}\n${source(scene, filtersBeside(scene, field), { joined, also })}\n`
    + `GROUP BY 1\nORDER BY 2 DESC, 1${only ? '' : `\nLIMIT ${TOP_VALUES}`}`;
}

/** Heeds only the field's own range, so that an axis stands still while other filters change. */
export function extentSql(scene, field) {
  const { sql, type, name } = field;
  const range = chosenRange(scene.view, name);
  const extent = isTime(field) ? `epoch_ms(min(${sql})), epoch_ms(max(${sql}))` : `min(${sql}), max(${sql}), avg(${sql})`;
  return `SELECT ${extent}\n${source(scene, range ? [range] : [], { also: type === 'DOUBLE' ? [`isfinite(${sql})`] : [] })}`;
}

export function binsSql(scene, bin) {
  return `SELECT ${bin}, ${scene.measure.sql}\n${source(scene, scene.view.filters)}\nGROUP BY 1\nORDER BY 1`;
}

export function rowsSql(scene, fields) {
  const list = fields.map((field) => (field.isComputed ? `${field.sql} AS ${identifier(field.name)}` : field.sql));
  return `SELECT ${list.join(', ')}\n${source(scene, scene.view.filters)}`;
}
