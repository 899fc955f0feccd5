// The wall: follows its stream, and turns the pages of whatever does not fit.
import { keepLive } from "./screen.js";

const PAGE_MS = 10000;
const QUIET_MS = 60000;
const wall = document.getElementById("wall");
let quiet;

function draw(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  for (const fresh of [...template.content.children]) Idiomorph.morph(document.getElementById(fresh.id), fresh);
  // Old results, idle tables and the day itself run out with no tap to announce it.
  clearInterval(quiet);
  quiet = setInterval(askAgain, QUIET_MS);
}

/** Nobody scrolls a television. Tapping or tabbing to a list holds it still. */
function turnPages() {
  for (const list of wall.querySelectorAll("[data-turns]:not(:focus-within)")) {
    const { top, bottom } = list.getBoundingClientRect();
    const rows = [...list.querySelectorAll(".table, tbody tr")];
    const next = rows.find((row) => row.getBoundingClientRect().bottom > bottom + 1);
    const heading = list.querySelector("thead")?.offsetHeight ?? 0;
    list.scrollTop = next ? list.scrollTop + next.getBoundingClientRect().top - top - heading : 0;
  }
}

const askAgain = keepLive(wall, draw);
setInterval(turnPages, PAGE_MS);
