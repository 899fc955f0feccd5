// The home page, opened with no server: this phone's unfinished games, and a form to start one.
import { notify } from "../notice.js";
import { prefers } from "../preferences.js";
import "../setup.js";
import { load, save } from "../storage.js";
import { canReachServer, openAlone } from "./fallbacks.js";
import { viewOf } from "./game.js";
import { html } from "./markup.js";
import { savedGames, tapsOf, waitingGames } from "./saved.js";
import "./stand-in.js";
import "./unsent.js";
import { sideName } from "./words.js";

const RETRY_MS = 5000;
/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const form = () => /** @type {HTMLFormElement} */ (byId("setup"));
const fields = () => new URLSearchParams(/** @type {any} */ (new FormData(form())));
let inUse = false;

/** @param {number} seconds */
const when = (seconds) =>
  new Date(seconds * 1000).toLocaleString([], {
    weekday: "short",
    hour: "numeric",
    minute: "2-digit",
  });

function listGames() {
  const waiting = waitingGames();
  const rows = savedGames()
    .map((game) => ({ game, now: viewOf(game, tapsOf(game.id)).now }))
    .filter(({ game, now }) => !now.ending || waiting.includes(game.id))
    .sort((a, b) => b.game.started - a.game.started)
    .map(({ game, now }) => {
      const sides = now.pegs.map(
        ([score], side) => html`<span class="s${side}${now.winner === side ? " won" : ""}">
          <i class="mark"></i><bdi>${sideName(game, side)}</bdi><b>${score}</b></span>`,
      );
      const state = [now.ending ? "Finished" : "In play", waiting.includes(game.id) && "not sent"];
      return html`<li><a href="/offline/table#${game.id}"><span class="sides">${sides}</span>
        <small><time>${when(game.started)}</time>${state.filter(Boolean).join(", ")}</small></a></li>`;
    });
  byId("saved").hidden = !rows.length;
  byId("saved-games").innerHTML = html`${rows}`.source;
}

/** Draws the form for a layout, with these choices. @param {URLSearchParams} chosen */
function drawForm(chosen) {
  const forms = [...document.querySelectorAll("template")];
  const template = forms.find((each) => each.dataset.layout === chosen.get("layout")) ?? forms[0];
  const fresh = /** @type {Element} */ (template.content.children[0].cloneNode(true));
  fresh.querySelector("button[hx-post]")?.remove(); // Cutting for the deal needs the server.
  for (const part of [fresh, ...fresh.querySelectorAll("[hx-post]")]) {
    for (const name of ["hx-post", "hx-trigger"]) part.removeAttribute(name);
  }
  form().replaceWith(fresh);
  // A new format brings its own target.
  if (chosen.has("drawn_for") && chosen.get("drawn_for") !== template.dataset.layout) {
    chosen.delete("target");
  }
  const names = chosen.getAll("name");
  for (const input of form().querySelectorAll("input")) {
    if (input.name === "name") input.value = names.shift() ?? "";
    else if (input.id === "facing") input.checked = prefers("facing");
    else if (chosen.getAll(input.name).includes(input.value)) input.checked = true;
  }
  for (const option of form().querySelectorAll("option")) {
    if (chosen.get(option.closest("select")?.name ?? "") === option.value) option.selected = true;
  }
  describeForm();
}

function describeForm() {
  const layout = /** @type {HTMLSelectElement} */ (byId("layout")).selectedOptions[0].text;
  const summary = form().querySelector("h2 small");
  if (summary) summary.textContent = `${layout} to ${fields().get("target")}`;
  const inPlay = byId("in_play").closest("label");
  if (inPlay) inPlay.hidden = fields().get("counting") === "app";
}

/** As rules/names.py, nearly. The server has the last word, and keeps the game either way.
 * @param {string[]} names */
function faultIn(names) {
  const limit = Number(byId("saved").dataset.nameLimit);
  const folded = names.map((name) => name.normalize("NFKC").toLowerCase());
  const twice = names.find((_, seat) => folded.lastIndexOf(folded[seat]) > seat);
  const length = Math.max(...names.map((name) => [...name].length));
  if (length > limit) return `A name holds up to ${limit} characters; this has ${length}.`;
  return twice && `Two players are called ${twice}. Add an initial to one.`;
}

function start() {
  const names = [...form().querySelectorAll("input")]
    .filter((input) => input.name === "name")
    .map((input) => input.value.normalize().trim().replace(/\s+/g, " ") || input.placeholder);
  const fault = faultIn(names);
  if (fault) return notify(fault);
  const chosen = fields();
  chosen.delete("dealer");
  save("usual", [...chosen]);
  const game = fields();
  game.delete("name");
  for (const name of names) game.append("name", name);
  openAlone(`/offline/table#${game}`);
}

async function leaveOnceReachable() {
  const reachable = await canReachServer();
  byId("out-of-reach").hidden = reachable;
  if (reachable) listGames();
  if (reachable && !inUse && !waitingGames().length) {
    location.replace(location.pathname === "/offline/" ? "/" : location.href);
  } else {
    setTimeout(leaveOnceReachable, RETRY_MS);
  }
}

document.addEventListener("change", ({ target }) => {
  if (target !== byId("layout")) return describeForm();
  drawForm(fields());
  byId("choices").setAttribute("open", "");
  byId("layout").focus();
});
document.addEventListener("input", () => (inUse = true));
document.addEventListener("submit", (submit) => {
  submit.preventDefault();
  start();
});
addEventListener("pageshow", listGames);

// The real home page hands its form over like this when the server goes.
const handed = new URLSearchParams(location.hash.slice(1));
history.replaceState(null, "", location.pathname + location.search);
inUse = handed.has("layout");
drawForm(inUse ? handed : new URLSearchParams(load("usual")));
byId("choices").toggleAttribute("open", handed.has("setup"));
byId("elsewhere").hidden = ["/", "/offline/"].includes(location.pathname);
if (handed.has("start")) start();
// A page that was only slow would otherwise be asked for again at once, and for ever.
setTimeout(leaveOnceReachable, location.pathname === "/offline/" ? 0 : RETRY_MS);
