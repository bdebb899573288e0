// The only way in which names and values get into SQL.
import { isNumeric } from './format.js';

export const identifier = (name) => `"${name.replaceAll('"', '""')}"`;

export const string = (text) => `'${text.replaceAll("'", "''")}'`;

/** A quoted constant takes the type of what it is compared with, so quoting is always right; the rest is for looks. */
export function literal(value, type) {
  if (type === 'BOOLEAN' && /^(true|false)$/.test(value)) return value;
  const isPlain = isNumeric(type) && /^-?\d+(\.\d+)?$/.test(value) && (type !== 'DOUBLE' || value.length < 16);
  return isPlain ? value : string(value);
}

export const containsPattern = (text) => `${string(`%${text.replace(/[\\%_]/g, '\\$&')}%`)}${/[\\%_]/.test(text) ? " ESCAPE '\\'" : ''}`;

/** SQL that a user wrote, as one operand, even if it ends in a comment. */
export const operand = (sql) => `(${sql}${sql.includes('--') ? '\n' : ''})`;
