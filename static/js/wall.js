// The wall: follows its stream, and turns the pages of whatever does not fit.
import { stayAwake } from "./awake.js";
import { follow, request, showLiveness } from "./live.js";

const PAGE_MS = 10000;
const QUIET_MS = 60000;
const wall = document.getElementById("wall");
let quiet;

function draw(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  for (const fresh of [...template.content.children]) Idiomorph.morph(document.getElementById(fresh.id), fresh);
  clearTimeout(quiet);
  quiet = setTimeout(askAgain, QUIET_MS);
}

/** Old results, idle tables and the day itself run out with no tap to announce it. */
async function askAgain() {
  const mine = (quiet = setTimeout(askAgain, QUIET_MS));
  const reply = await request(`${wall.dataset.stream}?once`).catch(() => undefined);
  const data = reply?.text.match(/^event: state\ndata: (.*)/)?.[1];
  if (data && mine === quiet) draw(JSON.parse(data));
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

stayAwake(wall.dataset.silence);
follow(wall.dataset.stream, draw, showLiveness(wall));
setInterval(turnPages, PAGE_MS);
