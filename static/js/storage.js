// localStorage where it works. Private windows and full disks refuse it, and play goes on.
export function save(name, value) {
  try {
    if (value === undefined) localStorage.removeItem(name);
    else localStorage.setItem(name, JSON.stringify(value));
  } catch {
    // The tap is still in memory, and is sent from there.
  }
}

export function load(name) {
  try {
    return JSON.parse(localStorage.getItem(name)) ?? undefined;
  } catch {
    return undefined;
  }
}

export function loadAll(prefix) {
  try {
    return Object.keys(localStorage).filter((name) => name.startsWith(prefix)).map(load).filter(Boolean);
  } catch {
    return [];
  }
}
