// The table: hands each tap to the outbox, and shows what comes back.
import { stayAwake } from "./awake.js";
import { listenToKeyboard } from "./keyboard.js";
import { follow } from "./live.js";
import { clearNotice, notify } from "./notice.js";
import { isPeg, Outbox } from "./outbox.js";
import { remember } from "./preferences.js";
import { sideName, update } from "./scoreboard.js";
import { click } from "./sound.js";
import { load, save } from "./storage.js";

const DOUBLE_TAP_MS = 400;
const byId = (id) => document.getElementById(id);
const table = byId("table");
const game = table.dataset.game;
const panel = () => byId("panel").dataset;
const keepAwake = stayAwake(table.dataset.silence);

let draft = load(`draft:${game}`) ?? panel().draft;
let undoWords = byId("undo").innerHTML;
let lastTouch = { time: -Infinity };
let wasOffline = false;

const outbox = new Outbox(game, {
  draft: () => draft,
  version: () => Number(panel().version),

  answered({ html, where }, tap) {
    if (where !== "here") return location.assign(where);
    const keysBefore = keysOnShow();
    update(html);
    if (keysOnShow() !== keysBefore) shieldLastTouch();
    table.dataset.screen = panel().screen;
    undoWords = byId("undo").innerHTML;
    draft = panel().draft;
    save(`draft:${game}`, panel().screen === "over" ? undefined : draft);
    if (tap.key.startsWith("mode:")) remember("mode", tap.key.slice(5));
    for (const name of table.querySelectorAll("[data-name]")) {
      name.textContent = sideName(byId(`side${name.dataset.name}`));
    }
    if (tap.id && !panel().refusal) clearNotice();
    keepAwake();
    return panel().refusal;
  },

  refused(tap, reason, dropped, waited) {
    // A tap from a while ago is named, and its refusal is kept until somebody has read it.
    const late = tap.id && (waited || wasOffline || Date.now() - tap.order > 2000);
    const rest = dropped.length ? ` Not entered after it: ${dropped.map(({ label }) => label).join(", ")}.` : "";
    notify((late ? `${tap.label} was not entered. ` : "") + reason + rest, { hold: late });
    if (late) save(`unread:${game}`, document.querySelector("#notice p").textContent);
  },

  reachable(yes, why) {
    wasOffline = !yes || (wasOffline && outbox.taps.length > 0);
    table.toggleAttribute("data-offline", !yes);
    const calm = "Offline. Points are kept here and sent when the Wi-Fi is back. Counting cards needs the server.";
    const words = yes ? "" : why === true ? calm : `${why} Points are kept here.`;
    if (byId("offline").textContent !== words) byId("offline").textContent = words;
  },

  queued: showWaiting,
});

/** Points that the server has yet to confirm wait beside the scores. */
function showWaiting(taps) {
  const pegs = [];
  for (const tap of taps) tap.key === "undo" ? pegs.pop() : isPeg(tap) && pegs.push(tap);
  table.querySelectorAll(".waiting").forEach((chip) => chip.remove());
  table.querySelectorAll(".tile").forEach((tile, side) => {
    const mine = pegs.map(({ key }) => key.split(":").map(Number)).filter((parts) => parts[1] === side);
    const textContent = `+${mine.reduce((sum, parts) => sum + parts[2], 0)} waiting`;
    if (mine.length) tile.append(Object.assign(document.createElement("p"), { className: "waiting", textContent }));
  });
  byId("undo").innerHTML = undoWords;
  if (pegs.length) byId("undo").querySelector("small").textContent = pegs.pop().label;
  table.setAttribute("aria-busy", taps.length > 0 && !("offline" in table.dataset));
}

/** The starter, the play and a hand's cards share their keys, so taps run straight on. */
function keysOnShow() {
  return byId("keys") ? "ranks" : panel().screen + panel().at;
}

/** Catches the second half of a double tap, which would land on a key not yet seen. */
function shieldLastTouch() {
  const left = DOUBLE_TAP_MS - (performance.now() - lastTouch.time);
  if (left <= 0) return;
  const shield = Object.assign(document.createElement("div"), { className: "shield" });
  Object.assign(shield.style, { left: `${lastTouch.x}px`, top: `${lastTouch.y}px` });
  table.append(shield);
  setTimeout(() => shield.remove(), left);
}

function press(key, button = table.querySelector(`[data-key="${key}"]`)) {
  const [name, side, points] = key.split(":");
  if ("offline" in table.dataset && !["peg", "undo"].includes(name)) {
    return notify("That needs the server. Until it is back, peg with the point keys.");
  }
  const once = button && "once" in button.dataset;
  if (once && outbox.taps[outbox.taps.length - 1]?.key === key) return;
  const label = name === "peg" ? `+${points} ${sideName(byId(`side${side}`))}` : button?.textContent.trim() ?? side;
  outbox.add(key, label);
  click();
  button?.animate({ filter: ["brightness(.7)", "none"] }, 250);
  if (once) shieldLastTouch();
}

function showMore(side) {
  const open = table.querySelector(".all:not([hidden])");
  if (!open && !side) return;
  for (const keys of table.querySelectorAll(".pad .side")) {
    if (keys.id) keys.hidden = keys.id !== `more${side}`;
    else keys.inert = Boolean(side);
  }
  const back = side ? byId(`more${side}`).lastElementChild : table.querySelector(`[data-more="${open.id.slice(4)}"]`);
  back.focus({ preventScroll: true });
  shieldLastTouch();
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-key], [data-more]");
  if (!button) return;
  // A key pressed from the keyboard has no place on the screen to shield.
  const still = button.closest(".bar, .aside") || !event.detail;
  lastTouch = { x: event.clientX, y: event.clientY, time: still ? -Infinity : performance.now() };
  if (button.dataset.key) press(button.dataset.key, button);
  showMore(button.dataset.more);
});
document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb === "post") detail.parameters.device = outbox.device;
});
document.addEventListener("entered", () => outbox.look());
document.addEventListener("notice-read", () => save(`unread:${game}`, undefined));

follow(
  `/table/${game}/stream`,
  ({ version, next }) => {
    // An earlier game that was opened on purpose stays open.
    if (next && !table.dataset.next && !outbox.taps.length) return location.replace(`/table/${next}`);
    outbox.look(version);
  },
  (live) => live === "offline" in table.dataset && outbox.look(),
);

listenToKeyboard(table, press);
showWaiting(outbox.taps);
if (outbox.taps.length || draft !== panel().draft) outbox.look();
if (load(`unread:${game}`)) notify(load(`unread:${game}`), { hold: true });
if (location.hash === "#cut") {
  history.replaceState(null, "", location.pathname);
  htmx.ajax("GET", `/table/${game}/cut`, { target: "#sheet" });
}
