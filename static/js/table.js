// The table: hands each tap to the outbox, and shows what comes back.
import { stayAwake } from "./awake.js";
import { listenToKeyboard } from "./keyboard.js";
import { follow } from "./live.js";
import { clearNotice, notify } from "./notice.js";
import { isPeg, Outbox } from "./outbox.js";
import { remember } from "./preferences.js";
import { sideName, update } from "./scoreboard.js";
import { shieldKeys, shieldTouch, UNSEEN_MS } from "./shield.js";
import { click } from "./sound.js";
import { load, save } from "./storage.js";
import { showRefused, showWaiting, standing } from "./waiting.js";

const READ_MS = 2000;
const byId = (id) => document.getElementById(id);
const table = byId("table");
const game = table.dataset.game;
const panel = () => byId("panel").dataset;
const version = () => Number(panel().version);
const isOffline = () => "offline" in table.dataset;
const wordsOfUndo = () => byId("undo").querySelector("small").textContent;
const keepAwake = stayAwake(table.dataset.silence);
// An earlier game that was opened on purpose stays open.
const followsOn = !table.dataset.next || location.hash === "#on";

let draft = load(`draft:${game}`) ?? panel().draft;
let undoWords = wordsOfUndo();
let read = version();
let trouble, onward, leaving;

const outbox = new Outbox(game, {
  draft: () => draft,
  version,

  answered({ html, where }, tap) {
    if (where !== "here") return void (onward = where);
    const keys = keysOnShow();
    update(html);
    table.dataset.screen = panel().screen;
    if (keysOnShow() !== keys) tap.id ? shieldTouch() : shieldKeys();
    setTimeout((shown) => (read = shown), READ_MS, version());
    undoWords = wordsOfUndo();
    draft = panel().draft;
    save(`draft:${game}`, panel().screen === "over" ? undefined : draft);
    if (tap.key.startsWith("mode:")) remember("mode", tap.key.slice(5));
    for (const name of table.querySelectorAll("[data-name]")) {
      name.textContent = sideName(byId(`side${name.dataset.name}`));
    }
    if (tap.id) clearNotice({ onceRead: true });
    keepAwake();
    return panel().refusal;
  },

  refused(reason, lost, queued) {
    // One tap just made needs only its reason. Otherwise nobody could tell which was meant.
    const [tap] = lost;
    const unclear = queued || tap?.behind || Date.now() - tap?.order > READ_MS || load("unread");
    if (tap && unclear) showRefused(reason, lost);
    else notify(reason);
    // A finger already on its way to the next card would give it to the wrong player.
    if (tap && keysOnShow() !== "points") shieldKeys();
  },

  reachable(yes, why) {
    const keys = keysOnShow();
    trouble = why;
    table.toggleAttribute("data-offline", !yes);
    if (keysOnShow() !== keys) shieldKeys();
    if (!yes) showQueue();
  },

  queued: showQueue,
});

function showQueue() {
  showWaiting(outbox.taps, undoWords, trouble);
  // Not while taps wait: they belong to this game, and so do their refusals.
  if (onward && !outbox.taps.length && !leaving) {
    leaving = true;
    location.replace(onward);
  }
}

/** The starter, the play and a hand's cards share their keys, so taps run straight on. */
function keysOnShow() {
  if (isOffline() || panel().screen === "points") return "points";
  return byId("keys") ? "ranks" : panel().screen + panel().at;
}

function labelOf(key, button) {
  const [name, detail, points] = key.split(":");
  if (name === "peg") return `+${points} ${sideName(byId(`side${detail}`))}`;
  const words = button?.textContent.trim() ?? detail ?? name;
  return { rank: `card ${words}`, total: `a count of ${words}` }[name] ?? words;
}

function press(key, button = table.querySelector(`[data-key="${key}"]`)) {
  if (isOffline() && key === "mode:points") return; // Its keys are already on show.
  // Offline, Undo takes back only points that wait, since nothing else could be seen to go.
  if (isOffline() && !isPeg(key === "undo" ? standing(outbox.taps).pop() : { key })) {
    return notify(key === "undo" ? "No points are waiting. Undoing anything else needs the server." : "That needs the server. Until it is back, peg with the point keys.");
  }
  const once = button && "once" in button.dataset;
  if (once && outbox.last?.key === key) {
    if (Date.now() - outbox.last.order > UNSEEN_MS) notify("The first tap is still on its way, so the second was not entered.");
    return;
  }
  outbox.add(key, labelOf(key, button), read);
  click();
  button?.animate({ filter: ["brightness(.7)", "none"] }, 250);
  if (once) shieldTouch();
}

/** Opens or closes one side's More pad. No other side's keys are touched. */
function showMore(side, open) {
  const pad = byId(`more${side}`);
  pad.hidden = !open;
  (open ? pad.lastElementChild : pad.previousElementSibling).focus({ preventScroll: true });
  shieldTouch();
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-key], [data-more]");
  if (!button) return;
  if (button.dataset.key) press(button.dataset.key, button);
  const open = button.closest(".all");
  if (open) showMore(open.id.slice(4), false);
  else if (button.dataset.more) showMore(button.dataset.more, true);
});
document.addEventListener("htmx:configRequest", ({ detail }) => {
  if (detail.verb === "post") detail.parameters.device = outbox.device;
});
document.addEventListener("entered", () => outbox.look());

follow(
  `/table/${game}/stream`,
  (state) => {
    if (state.next && followsOn) onward ??= `/table/${state.next}#on`;
    outbox.look(state.stamp === panel().stamp ? state.version : undefined);
    showQueue();
  },
  (live) => live === isOffline() && outbox.look(),
);

listenToKeyboard(table, press);
showQueue();
showRefused();
if (outbox.taps.length || draft !== panel().draft) outbox.look();
if (location.hash === "#cut") htmx.ajax("GET", `/table/${game}/cut`, { target: "#sheet" });
if (location.hash) history.replaceState(null, "", location.pathname);
