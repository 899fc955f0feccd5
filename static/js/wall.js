// The wall: follows its stream, and turns the pages of whatever does not fit.
import { keepLive } from "./screen.js";

const PAGE_MS = 10000;
const QUIET_MS = 60000;
const wall = /** @type {HTMLElement} */ (document.getElementById("wall"));
let quiet = 0;

const askAgain = keepLive(wall, (html) => {
  const template = document.createElement("template");
  template.innerHTML = html;
  for (const fresh of [...template.content.children]) {
    Idiomorph.morph(/** @type {Element} */ (document.getElementById(fresh.id)), fresh);
  }
  // Old results, idle tables and the day itself run out with no tap to announce it.
  clearInterval(quiet);
  quiet = setInterval(askAgain, QUIET_MS);
});

// Nobody scrolls a television. Tapping or tabbing to a list holds it still.
setInterval(() => {
  for (const list of wall.querySelectorAll("[data-turns]:not(:focus-within)")) {
    const { top } = list.getBoundingClientRect();
    const distances = [...list.children].map((page) => page.getBoundingClientRect().top - top);
    list.scrollTop += distances.find((distance) => distance > 1) ?? distances[0];
  }
}, PAGE_MS);
