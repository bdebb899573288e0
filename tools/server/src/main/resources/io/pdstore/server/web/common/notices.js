// What stands in for content that is empty, on its way, or failed.
import { go, refresh } from './address.js';
import { h } from './dom.js';

export function notice(title, ...details) {
  return h('div.notice', {}, h('strong', {}, title), details.map((detail) => h('p', {}, detail)));
}

export function placeholder() {
  return h('div.placeholder', { role: 'status', 'aria-label': 'Loading' });
}

/** With a `home` address it offers ways out, for a failure of a whole page. */
export function failure(error, home) {
  const [problem, ...excerpt] = error.message.split('\n');
  return h('div.failure', { role: 'alert' },
    h('strong', {}, problem),
    excerpt.length > 0 && h('pre', {}, excerpt.join('\n')),
    home && h('p.actions', {}, h('button', { onclick: refresh }, 'Try again'), h('button', { onclick: () => go(home) }, 'Start over')));
}
