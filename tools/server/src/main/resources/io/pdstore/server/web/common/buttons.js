import { download } from './api.js';
import { openDialog } from './dialog.js';
import { h } from './dom.js';
import { icon } from './icons.js';
import { failure } from './notices.js';

export function iconButton(name, label, onclick) {
  return h(`button.icon.${name}-button`, { title: label, 'aria-label': label, 'data-key': label, onclick }, icon(name));
}

/** Runs the statement again, for all its rows. */
export function downloadButton(sql, format) {
  const button = h('button', { onclick: save }, icon('download'), format.toUpperCase());
  button.ariaLabel = `Download all rows as ${format.toUpperCase()}`;

  async function save() {
    button.disabled = true;
    try {
      const href = URL.createObjectURL(await download(sql, format));
      h('a', { href, download: `result.${format}` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    } catch (error) {
      openDialog('The download failed', failure(error));
    }
    button.disabled = false;
  }
  return button;
}
