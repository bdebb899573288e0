import { h } from './dom.js';

const KEYWORDS = `all analyze and as asc between by case cast cross cube desc describe distinct else end escape except
  exists explain false filter from full group having ilike in inner intersect interval is join left like limit not null
  offset on or order over partition qualify right rollup select show tables then true union using values when where with`;

const TOKEN = new RegExp([
  /(?<comment>--.*|\/\*[^]*?(?:\*\/|$))/.source,
  /(?<string>'[^']*'?)/.source,
  /(?<name>"[^"]*"?)/.source,
  /(?<number>\b\d[\d.]*)/.source,
  `(?<keyword>\\b(?:${KEYWORDS.split(/\s+/).join('|')})\\b)`,
].join('|'), 'gi');

/** Past this, colouring would make typing slow. */
const MOST_CHARACTERS = 50_000;

/** SQL as coloured pieces that together are the same text. */
export function highlight(sql) {
  const pieces = [];
  let end = 0;
  for (const match of sql.slice(0, MOST_CHARACTERS).matchAll(TOKEN)) {
    const [kind] = Object.entries(match.groups).find(([, text]) => text !== undefined);
    pieces.push(sql.slice(end, match.index), h(`span.sql-${kind}`, {}, match[0]));
    end = match.index + match[0].length;
  }
  return [...pieces, sql.slice(end)];
}

export const sqlBlock = (sql) => h('pre.sql', { tabindex: 0 }, highlight(sql));
