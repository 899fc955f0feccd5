// For a page that the browser kept earlier: brings its display settings up to date.
import { savePreferences } from "../preferences.js";
import "./fallbacks.js";

const chosen = new URLSearchParams();
for (const name of document.cookie.match(/(?:^|; )prefs=([^;]*)/)?.[1].split(".") ?? []) {
  chosen.append("pref", name);
}
if ([...chosen.values()].join(" ") !== document.documentElement.dataset.prefs) {
  savePreferences(chosen);
}
