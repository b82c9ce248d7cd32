// What stays on this device. A private window may refuse to keep anything, and the site still works.

/** @template T @param {string} name @param {T} usual @returns {T} */
export function kept(name, usual) {
  try {
    return JSON.parse(localStorage.getItem(`xqsheet-site:${name}`) ?? "null") ?? usual;
  } catch {
    return usual;
  }
}

/** @param {string} name @param {unknown} value */
export function keep(name, value) {
  try {
    localStorage.setItem(`xqsheet-site:${name}`, JSON.stringify(value));
  } catch {
    // It lasts until the page is closed.
  }
}

/** Changes the address to say what is shown now, without leading anywhere. @param {string} route */
export function keepInAddress(route) {
  try {
    history.replaceState(null, "", `#/${route}`);
  } catch {
    // Safari limits how often. The next change catches up.
  }
}

export const anySeed = () => Math.floor(Math.random() * 1e9);
