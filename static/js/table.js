// The table: draws each tap that the phone can read, hands it to the outbox, and shows the reply.
import { stayAwake } from "./awake.js";
import { listenToKeyboard } from "./keyboard.js";
import { follow } from "./live.js";
import { clearNotice, hasUnread, notify, reportRefused } from "./notice.js";
import { NEEDS_SERVER, pressed } from "./offline/game.js";
import { readScreen, screenOf } from "./offline/requests.js";
import * as saved from "./offline/saved.js";
import { sideName } from "./offline/words.js";
import { isShutOut, Outbox, phoneHad, RESTORED } from "./outbox.js";
import { loadHtmx } from "./pages.js";
import { remember } from "./preferences.js";
import { shieldKeys, shieldTouch, UNSEEN_MS } from "./shield.js";
import { click } from "./sound.js";
import { load } from "./storage.js";
import { byId, TableScreen } from "./table-screen.js";

/** @typedef {saved.Tap} Tap */

const READ_MS = 2000;
const SCORELESS = /^(rematch|mode|by|slot|cancel)\b/;
const table = byId("table");
const pageGame = table.dataset.game ?? "";
const keepAwake = stayAwake(table.dataset.silence ?? "");
const sheets = () => import("./offline/sheets.js");
const outbox = new Outbox({ answered, refused, changed: draw });
const screen = new TableScreen(startingGame(), draw);
const game = () => screen.game.id;
const taps = () => saved.tapsOf(game());
// Taps left by a closed tab are this page's own, or its new ones would seem to come too late.
const device = taps()[0]?.device ?? saved.randomId();
// An earlier game that was opened on purpose stays open, even if it is finished again.
const followsOn = !screen.game.next || location.hash === "#on";

let read = screen.game.version;
let stamp = byId("panel").dataset.stamp;
let latest = { version: read, stamp };
/** @type {number | undefined} */
let number;
let justTapped = false;
let leaving = false;
/** @type {string | undefined} */
let onward;

/** Waiting taps were made on the saved game, so that stands until they have been answered. */
function startingGame() {
  const kept = saved.loadGame(pageGame);
  if (kept && "kept" in table.dataset) return kept;
  const { snapshot, draft } = screenOf(table);
  if (!(kept && saved.tapsOf(pageGame).length)) {
    if (kept && kept.version > snapshot.version) reportRefused(RESTORED + phoneHad(kept), []);
    saved.saveGame(snapshot);
  }
  if (!load(`draft:${pageGame}`)) outbox.setDraft(pageGame, draft);
  return snapshot;
}

/** @type {import("./outbox.js").Listener["answered"]} */
function answered(id, reply, sent) {
  if (reply.note) reportRefused(reply.note, []);
  if (reply.versions) sheets().then(({ openVersions }) => openVersions(outbox, id, id !== game()));
  if (reply.id && saved.currentId(id) === game()) outbox.look(game());
  if (id !== game()) return;
  if (isShutOut(reply)) return becomeWatcher();
  onward = reply.onward ?? onward;
  if (!reply.html) return;
  if (game() !== pageGame) onward ??= `/table/${game()}#on`;
  if (!sent.length) sayIfTakenBack();
  screen.confirmed = reply.html;
  stamp = readScreen(reply.html).stamp;
  justTapped = sent.some((tap) => !tap.drawn);
  const { version } = screen.game;
  setTimeout(() => (read = version), READ_MS);
  for (const { key, drawn } of sent)
    if (key.startsWith("mode:") && !drawn) remember("mode", key.slice(5));
  if (justTapped && !readScreen(reply.html).refusal) clearNotice({ onceRead: true });
  keepAwake();
}

/** @type {import("./outbox.js").Listener["refused"]} */
function refused(reason, lost, others, hold) {
  const [tap] = lost;
  // One tap just made needs only its reason. Otherwise nobody could tell which was meant.
  const unclear = tap && (others || tap.behind || Date.now() - tap.order > READ_MS || hasUnread());
  if (hold || unclear) reportRefused(reason, lost);
  else notify(reason);
  // A finger already on its way to the next card would give it to the wrong player.
  if (tap && keysOnShow() !== "points") shieldKeys();
}

/** One Undo on another phone is plain to see. Several at once, as when it wins a choice, are not. */
function sayIfTakenBack() {
  const shown = [...table.querySelectorAll(".score")].map((score) => Number(score.textContent));
  const lower = screen.view.now.pegs.some(([score], side) => score < shown[side]);
  if (lower && screen.game.version > Number(byId("panel").dataset.version) + 1) {
    notify(`Another phone has changed the score. It was ${shown.join("–")}.`);
  }
}

/** The table's address leads a phone that may not score to the scoreboard. */
function becomeWatcher() {
  leaving = true;
  location.replace(`/table/${game()}`);
}

function draw() {
  if (leaving && !onward) return;
  const keys = keysOnShow();
  const [undecided] = outbox.undecided.keys();
  const alone = outbox.isAlone(game());
  if (alone && screen.ending && taps().some(({ key, drawn }) => key === "rematch" && !drawn))
    return rematchAlone();
  screen.draw(alone, undecided ? "Two versions." : outbox.trouble || undefined);
  byId("choose").hidden = !undecided;
  if (keysOnShow() !== keys) {
    // A hand's cards are tapped without looking, and would land on points.
    if (alone && keys === "ranks") shieldKeys(READ_MS);
    else (justTapped ? shieldTouch : shieldKeys)();
  }
  justTapped = false;
  // Not while taps wait: they belong to this game, and so do their refusals.
  if (onward && !alone && !taps().length && !leaving) {
    leaving = true;
    location.replace(onward);
  }
}

/** Asks afresh, since taps made meanwhile change the versions. */
function chooseVersion() {
  const [undecided] = outbox.undecided.keys();
  outbox.choose(undecided);
}

/** The starter, the play and a hand's cards share their keys, so taps run straight on. */
function keysOnShow() {
  const { screen, at } = byId("panel").dataset;
  if (screen === "points" || screen === "over") return screen;
  return byId("keys") ? "ranks" : `${screen} ${at}`;
}

/** @param {string} key @param {Element | null} button */
function labelOf(key, button) {
  const [name, detail, points] = key.split(":");
  if (name === "peg") return `+${points} ${sideName(screen.game, Number(detail))}`;
  if (name === "total" || name === "counted") return `a count of ${detail}`;
  const words = button?.firstChild?.textContent?.trim() || button?.textContent?.trim();
  return name === "rank" ? `card ${words ?? detail}` : (words ?? name);
}

/** @param {string} key @param {HTMLElement | null} [button] */
function press(key, button = table.querySelector(`[data-key="${key}"]`)) {
  if (outbox.isAlone(game()) || key.startsWith("counted:")) return pressAlone(key, button);
  const last = taps().at(-1);
  const [name] = key.split(":");
  const instant = last?.drawn || (!last && screen.game.instant.includes(name)) || name === "peg";
  if (instant && typeof pressed(screen.view, key) !== "string") return add(key, button, true);
  if (!(button?.matches("[data-once]") && last?.key === key)) return add(key, button, false);
  if (Date.now() - last.order > UNSEEN_MS) {
    notify("The first tap is still on its way, so the second was not entered.");
  }
}

/** @param {string} key @param {HTMLElement | null} button */
function pressAlone(key, button) {
  if (key === "mode:points") return; // Its keys are already on show.
  if (key === "by:cards") return countAlone(true);
  if (key === "rematch") return rematchAlone();
  if (key === "undo" && withdrawUnread()) return draw();
  const after = pressed(screen.view, key);
  if (after === NEEDS_SERVER && key.startsWith("next:")) return pressAlone("pass-deal", button);
  if (typeof after === "string") return notify(after);
  if (key === "show" && after.allPegged) return notify("Every hand looks pegged. Tap Next deal.");
  withdrawUnread();
  add(key, button, true);
  navigator.storage?.persist?.();
}

/** Cards that never reached the server are not in the score on show, so they must stay out of it. */
function withdrawUnread() {
  const unread = outbox.withdraw(game()).filter(({ key }) => !SCORELESS.test(key));
  if (unread.length)
    reportRefused("The server was out of reach, so only points pegged by hand count.", unread);
  return unread.length > 0;
}

/** @param {string} key @param {HTMLElement | null} button @param {boolean} drawn */
function add(key, button, drawn) {
  const label = labelOf(key, button);
  // The line's keys change places at once, so a double tap would land on the next one.
  if (button?.matches(drawn ? "#panel *, [data-once]" : "[data-once]")) shieldTouch();
  if (drawn) clearNotice({ onceRead: true });
  justTapped = true;
  outbox.add(game(), { key, label, device, read, drawn, version: screen.game.version });
  click();
  button?.animate({ filter: ["brightness(.7)", "none"] }, 250);
  keepAwake();
}

function rematchAlone() {
  if (!screen.ending) return notify(NEEDS_SERVER);
  outbox.withdraw(game());
  const fresh = screen.ending.rematch(screen.view, saved.newLocalId());
  // As on the server, a game has one rematch. Its result may have changed since that began.
  const next = { ...(saved.gameAfter(screen.game) ?? fresh), match: fresh.match };
  saved.saveGame(next);
  screen.switchTo(next);
  onward = undefined;
  history.replaceState(null, "", `/offline/table#${next.id}`);
  justTapped = true;
  draw();
  outbox.send();
}

/** @param {boolean} expected The hand that the show is waiting for, or else any hand. */
async function countAlone(expected) {
  const { countAtTable } = await sheets().catch(() => ({
    countAtTable: () => notify(NEEDS_SERVER),
  }));
  countAtTable(
    () => screen.view,
    expected,
    (key) => press(key, null),
  );
}

/** Opens or closes one side's More pad. No other side's keys are touched.
 * @param {Element} pad @param {boolean} open */
function showMore(pad, open) {
  pad.toggleAttribute("hidden", !open);
  const key = open ? pad.lastElementChild : pad.previousElementSibling;
  if (key instanceof HTMLElement) key.focus({ preventScroll: true });
  shieldTouch();
}

document.addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest("[data-key], [data-more]");
  if (!(button instanceof HTMLElement)) return;
  const { key, more } = button.dataset;
  const open = button.closest(".all");
  if (key) press(key, button);
  if (open) showMore(open, false);
  else if (more) showMore(byId(`more${more}`), true);
});

/** Before htmx or the browser acts on it. @param {MouseEvent} event */
function stopIfAlone(event) {
  const key = /** @type {Element} */ (event.target).closest("a, button[hx-get]");
  if (!key || !outbox.isAlone(game())) return;
  event.preventDefault();
  event.stopPropagation();
  if (key.id === "count") countAlone(false);
  else if (key.id === "menu") sheets().then(({ openMenu }) => openMenu());
  else notify("That needs the server, which is out of reach.");
}

table.addEventListener("click", stopIfAlone, true);
byId("choose").addEventListener("click", chooseVersion);
document.addEventListener("htmx:configRequest", (event) => {
  const { detail } = /** @type {CustomEvent} */ (event);
  if (detail.verb === "post") detail.parameters.device = device;
});
document.addEventListener("entered", () => outbox.look(game()));
addEventListener("online", () => outbox.retry());
// Another tab has made or sent a tap.
addEventListener("storage", ({ key }) => key?.startsWith(`tap:${game()}:`) && outbox.look(game()));

if (!saved.isLocal(pageGame)) {
  follow(
    `/table/${pageGame}/stream`,
    (state) => {
      const next = followsOn && game() === pageGame && state.rematch;
      if (next) onward ??= `/table/${next}#on`;
      // An earlier game was deleted or brought back, which changes the match's score.
      number ??= state.number;
      if (game() === pageGame && state.number !== number) onward ??= `/table/${pageGame}`;
      latest = state;
      outbox.look(game(), () => latest.version > screen.game.version || latest.stamp !== stamp);
      draw();
    },
    (live) => live !== outbox.reachable && outbox.look(game()),
    () => outbox.look(game()),
  );
}

listenToKeyboard(table, press);
draw();
const upToDate = screen.confirmed && outbox.draft(pageGame) === byId("panel").dataset.draft;
outbox.look(pageGame, () => !upToDate);
if (location.hash === "#cut") {
  loadHtmx().then(() => htmx.ajax("GET", `/table/${pageGame}/cut`, { target: "#sheet" }));
}
if (location.hash && !("kept" in table.dataset)) history.replaceState(null, "", location.pathname);
