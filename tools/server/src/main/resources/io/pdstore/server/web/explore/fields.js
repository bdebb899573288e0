// A field is a column or a computed one: { name, type, sql }, and for a column { distinct, nulls }.
import { isNumeric } from '../common/format.js';
import { identifier, operand } from '../common/quoting.js';

const MOST_CHARTS = 24;
const FEW_VALUES = 24;
const SHORT_LIST = 9;
const NAME_OF_AN_ID = /(^|[\W_])(id|key|code|zip|port|status)$/i;

export const isTime = (field) => field.type === 'TIMESTAMP' || field.type === 'DATE';
export const isArray = (field) => field.type.endsWith('[]');

/** A number that names something, and does not measure it. */
export const isLabel = (field) => field.type.endsWith('INT') && (NAME_OF_AN_ID.test(field.name) || /[a-z]I[dD]$/.test(field.name));

export const columnField = (column) => ({ ...column, sql: identifier(column.name) });

/** Asks for the type; an aggregate, which cannot stand in a filter, fails here. */
export async function computedField({ name, sql: text }, table, query) {
  const sql = operand(text);
  const { types } = await query(`SELECT ${sql} FROM ${identifier(table)} WHERE ${sql} IS NULL LIMIT 0`);
  return { name, sql, type: types[0], isComputed: true };
}

/** 'values' for the top values, or 'range' for columns along an axis. */
export function chartKind(field, view) {
  const isRange = isTime(field) || (isNumeric(field.type) && !isLabel(field) && !(field.distinct <= FEW_VALUES));
  return isRange !== view.flipped.includes(field.name) ? 'range' : 'values';
}

/**
 * The columns that tell rows apart without naming each one. The partition keys, which skip most, come first, those with
 * very many values last, and in between charts of like height stand together.
 */
export function usefulColumns({ columns, rows, partitionKeys }) {
  const varies = (column) => column.distinct + Math.sign(column.nulls) > 1;
  const isQuantity = (column) => isTime(column) || (isNumeric(column.type) && !isLabel(column));
  const repeats = (column) => column.distinct <= Math.max(FEW_VALUES, 0.8 * (rows - column.nulls));
  const useful = columns.filter((column) => varies(column) && (isQuantity(column) || repeats(column)));
  const rank = (column) => {
    if (isTime(column) || partitionKeys.includes(column.name)) return 0;
    if (column.distinct < SHORT_LIST) return 3;
    if (isQuantity(column)) return 2;
    return column.distinct <= 8 * Math.sqrt(rows) ? 1 : 4;
  };
  return (useful.length > 0 ? useful : columns).toSorted((a, b) => rank(a) - rank(b)).slice(0, MOST_CHARTS).map((column) => column.name);
}
