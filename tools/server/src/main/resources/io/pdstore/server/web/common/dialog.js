import { h } from './dom.js';
import { icon } from './icons.js';

/** Opens a modal dialog, which Escape, its button, a link in it or a click beside it closes. */
export function openDialog(title, ...content) {
  const dialog = h('dialog', {
    'aria-label': title,
    onclose: () => dialog.remove(),
    onmousedown: (event) => event.target === dialog && dialog.close(),
    onclick: (event) => event.target.closest('a[href^="#"], .close-button') && dialog.close(),
  }, h('div', {}, h('header', {}, h('h2', {}, title), h('button.icon.close-button', { 'aria-label': 'Close' }, icon('close'))), content));
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
