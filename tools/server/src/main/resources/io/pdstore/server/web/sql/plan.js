import { h } from '../common/dom.js';

/** The lines of EXPLAIN as a tree: two spaces to a level, and after a node's line its costs, behind a bar. */
export function planTree(lines) {
  return h('div.plan', { role: 'group', 'aria-label': 'Plan' }, lines.map((line) => {
    const [, indent, bar, first, rest] = line.match(/^( *)(\| )?(\S*)(.*)$/s);
    if (bar) return h('div.plan-costs', { '--depth': indent.length / 2 - 1 }, first + rest);
    return h('div.plan-node', { '--depth': indent.length / 2 }, h('strong', {}, first), rest);
  }));
}
