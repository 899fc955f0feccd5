// localStorage where it works. Private windows and full disks refuse it, so play goes on in memory.

/** What could not be written. Undefined stands for a removal. @type {Map<string, string | undefined>} */
const unwritten = new Map();

/** Whether everything saved would outlive this page. */
export const isDurable = () => ![...unwritten.values()].some(Boolean);

/** @param {string} name @param {unknown} value Undefined removes it. */
export function save(name, value) {
  const text = JSON.stringify(value);
  try {
    if (value === undefined) localStorage.removeItem(name);
    else localStorage.setItem(name, text);
    unwritten.delete(name);
  } catch {
    unwritten.set(name, text);
  }
}

/** @param {string} name @returns {any} */
export function load(name) {
  try {
    const text = unwritten.has(name) ? unwritten.get(name) : localStorage.getItem(name);
    return JSON.parse(text ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** The readable items whose names start like this. @param {string} prefix */
export function loadAll(prefix) {
  const names = new Set(unwritten.keys());
  try {
    for (const name of Object.keys(localStorage)) names.add(name);
  } catch {
    // Storage is switched off.
  }
  return [...names]
    .filter((name) => name.startsWith(prefix))
    .map((name) => ({ name, value: load(name) }))
    .filter(({ value }) => value);
}
