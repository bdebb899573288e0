// All state worth keeping is in the address, as #page?name=value. The fragment is never sent to a server or its logs.

export function currentAddress() {
  const [, page, query] = location.hash.match(/^#?([^?]*)\??(.*)$/s);
  return { page, parameters: new URLSearchParams(query) };
}

/** Leaves out the parameters that are undefined. */
export function addressOf(page, parameters) {
  const given = Object.entries(parameters).filter(([, value]) => value !== undefined);
  return `#${page}?${new URLSearchParams(given)}`;
}

/** Going to the current address shows it afresh. */
export function go(address) {
  if (address !== location.hash) history.pushState(null, '', address);
  refresh();
}

export function refresh() {
  dispatchEvent(new HashChangeEvent('hashchange'));
}

export function refreshAfter(millis, signal) {
  setTimeout(() => signal.aborted || refresh(), millis);
}
