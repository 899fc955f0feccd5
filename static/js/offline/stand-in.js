// For a page that the browser kept earlier: brings its display settings up to date.
import { savePreferences } from "../preferences.js";
import "./fallbacks.js";

const chosen = document.cookie.match(/(?:^|; )prefs=([^;]*)/)?.[1].split(".") ?? [];
if (chosen.join(" ") !== document.documentElement.dataset.prefs) savePreferences(chosen);
