// The secret of a server that asks for one. It is kept out of the address, so a shared link does not give it away.
import { h } from './dom.js';
import { notice } from './notices.js';

const KEY = 'pdstore.token';

export function authorization() {
  const token = localStorage.getItem(KEY);
  return token ? { Authorization: `Bearer ${token}` } : {};
}

export function tokenForm(onEntered) {
  const input = h('input', { type: 'password', 'aria-label': 'Token', required: true, pattern: '[!-~]+', autofocus: true });
  const onsubmit = (event) => {
    event.preventDefault();
    localStorage.setItem(KEY, input.value);
    onEntered();
  };
  return notice(
    localStorage.getItem(KEY) ? 'That token was not accepted' : 'This server needs its token',
    'It is the value of PDSTORE_TOKEN with which the server was started.',
    h('form.actions', { onsubmit }, input, h('button.primary', {}, 'Continue')));
}
