// What every page shares: the sheet, htmx, what waits on this phone, and its display settings.
import { notify } from "./notice.js";
import { savePreferences } from "./preferences.js";
import { sheet } from "./sheet.js";
import { loadAll } from "./storage.js";

/** How long after a page has loaded to fetch what it can do without. */
const LATER_MS = 1000;
const on = (name, handler) => document.addEventListener(name, handler);
const fetchLate = (path) => import(path).catch(() => {});

export const UNREACHABLE = "The scorekeeper can’t be reached just now. Nothing is lost: try again in a moment.";
let htmxLoading = window.htmx && Promise.resolve(true);

/** The table needs htmx only for its sheets, so there it comes late. Resolves to whether it came. */
export function loadHtmx() {
  return (htmxLoading ??= new Promise((onload, onerror) => {
    const src = new URL("../vendor/htmx.min.js", import.meta.url).href;
    const add = () => document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
    // htmx starts itself only if it runs before the page is parsed or after it has loaded.
    const loaded = () => (document.readyState === "complete" ? add() : addEventListener("load", add));
    import("./htmx-setup.js").then(loaded, onerror);
  }).then(() => true, () => (htmxLoading = undefined)));
}

on("click", async ({ target }) => {
  const key = !window.htmx && target.closest("button[hx-get], button[hx-post]");
  if (key) (await loadHtmx()) ? key.click() : notify(UNREACHABLE);
});

// The table has an outbox of its own.
if (!document.querySelector("#table, #tables") && (loadAll("tap:").length || loadAll("game:new-").length)) {
  fetchLate("./offline/unsent.js");
}
addEventListener("load", () => {
  if (!document.querySelector("#table, #tables, #setup, #tool")) return;
  setTimeout(() => fetchLate("./offline/keeping.js").then(loadHtmx), LATER_MS);
});

on("click", ({ target, clientY }) => {
  const aboveSheet = target === sheet && clientY < sheet.getBoundingClientRect().top;
  if (aboveSheet || target.closest("[data-close]")) sheet.close();
});
on("change", ({ target }) => {
  if (target.form?.matches("[data-prefs-form]")) savePreferences(new FormData(target.form));
});
