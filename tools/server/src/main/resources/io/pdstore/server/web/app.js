// Shows the page that the address names. Leaving an address aborts all that was started for it.
import { currentAddress } from './common/address.js';
import { failure, notice } from './common/notices.js';
import { tokenForm } from './common/token.js';
import { explorePage } from './explore/page.js';
import { jobsPage } from './jobs/page.js';
import { sqlPage } from './sql/page.js';

const pages = new Map([['explore', explorePage()], ['sql', sqlPage()], ['jobs', jobsPage()]]);
const main = document.querySelector('main');
let visit = new AbortController();

async function show() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const { page: wanted, parameters } = currentAddress();
  const name = pages.has(wanted) ? wanted : 'explore';
  for (const link of document.querySelectorAll('nav a')) {
    const isCurrent = link.dataset.page === name;
    link.ariaCurrent = isCurrent ? 'page' : null;
    if (!isCurrent) continue;
    link.hash = location.hash || name;
    document.title = `${link.textContent} · pdstore`;
  }
  const page = pages.get(name);
  if (!page.element.isConnected) main.replaceChildren(page.element);
  try {
    await page.show(parameters, signal);
  } catch (error) {
    if (signal.aborted) return;
    main.replaceChildren(error.status === 401 ? tokenForm(show) : failure(error, `#${name}`));
  }
}

// Without the source text of numbers, 64-bit values would be rounded.
if (JSON.rawJSON) {
  addEventListener('hashchange', show);
  show();
} else {
  main.replaceChildren(notice('This browser is too old', 'Use Chrome 123, Firefox 135, Safari 18.4 or a later one.'));
}
