import { isNumeric } from '../common/format.js';

const ofNumbers = (title, sql) => ({ title, sql, takes: (field) => isNumeric(field.type) });
const percentile = (rank) => ofNumbers(`${rank}th percentile of`, (x) => `quantile_cont(${x}, ${rank / 100})`);

/** What a bar can stand for. One that `adds` up over the bars also has a share of the whole. */
export const MEASURES = new Map([
  ['count', { title: 'Count of rows', sql: () => 'count(*)', adds: true }],
  ['sum', { ...ofNumbers('Sum of', (x) => `sum(${x})`), adds: true }],
  ['avg', ofNumbers('Average of', (x) => `avg(${x})`)],
  ['distinct', { title: 'Distinct values of', sql: (x) => `count(DISTINCT ${x})`, takes: () => true }],
  ['median', ofNumbers('Median of', (x) => `quantile_cont(${x}, 0.5)`)],
  ['p90', percentile(90)],
  ['p95', percentile(95)],
  ['p99', percentile(99)],
]);
