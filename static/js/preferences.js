// This phone's display settings, in a cookie so that the server can draw them at first paint.
const root = document.documentElement;

export const prefers = (name) => root.dataset.prefs.split(" ").includes(name);

let renewal;

/** Safari keeps a script's cookie for only a week, so the server is asked to set it again. */
export function remember(name, value) {
  renewal?.abort(); // Its reply would bring the old value back.
  renewal = new AbortController();
  document.cookie = `${name}=${value}; path=/; max-age=34560000; samesite=lax`;
  fetch("/display", { method: "HEAD", signal: renewal.signal }).catch(() => {});
}

export function savePreferences(form) {
  const chosen = [...form.values()].filter(Boolean);
  root.dataset.prefs = chosen.join(" ");
  remember("prefs", chosen.join("."));
  const auto = "screen and (prefers-color-scheme: dark)";
  document.getElementById("dark-look").media = prefers("dark") ? "all" : prefers("light") ? "not all" : auto;
  document.dispatchEvent(new Event("preferences"));
}
