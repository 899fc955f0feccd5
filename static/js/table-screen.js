// What the table shows: the server's last reply, or the phone's own drawing while it knows better.
import * as drawing from "./offline/drawing.js";
import { viewOf } from "./offline/game.js";
import { loadGame, saveGame, tapsOf } from "./offline/saved.js";
import { matchScore, sideName } from "./offline/words.js";
import { isPeg } from "./outbox.js";
import { update } from "./scoreboard.js";
import { isDurable } from "./storage.js";

/** @typedef {import("./offline/saved.js").Tap} Tap */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const table = byId("table");
const lanes = JSON.parse(byId("lanes").textContent ?? "");
/** A tap that takes this long is said to be only on this phone. */
const SLOW_MS = 1000;
const BEST_HAND = 29;
const PARTS = ["modes", "undo", "scores", "pegs", "aside", "panel"];

export class TableScreen {
  /** The server's latest parts. A page that the browser kept earlier starts with none. */
  confirmed = "kept" in table.dataset ? "" : PARTS.map((id) => byId(id).outerHTML).join("");
  #shown = this.confirmed;
  /** @type {typeof import("./offline/ending.js") | undefined} */
  ending;
  #game;
  #redraw;
  #timer = 0;

  /** @param {import("./offline/game.js").Snapshot} game @param {() => void} redraw */
  constructor(game, redraw) {
    this.#game = game;
    this.#redraw = redraw;
  }

  /** Goes on to a game begun on this phone. @param {import("./offline/game.js").Snapshot} game */
  switchTo(game) {
    this.#game = game;
    this.confirmed = "";
    table.dataset.game = game.id;
  }

  get game() {
    this.#game = loadGame(this.#game.id) ?? this.#game;
    return this.#game;
  }

  get view() {
    return viewOf(this.game, tapsOf(this.game.id));
  }

  /** @param {boolean} alone Only this phone knows how the game stands. @param {string} [why] */
  draw(alone, why) {
    if (!loadGame(this.#game.id)) saveGame(this.#game); // Another tab has tidied it away.
    const { view } = this;
    const taps = tapsOf(view.game.id);
    if (view.now.ending || view.now.pegs.some(([at]) => at + BEST_HAND >= view.game.rules.target)) {
      this.#loadEnding();
    }
    const ahead = taps.some((tap) => tap.drawn);
    // The server's own result has more to it, so that stays.
    const own = ahead || !this.confirmed || (alone && !view.now.ending);
    const parts = own ? ownParts(view, taps, alone, this.ending?.result) : this.confirmed;
    if (parts !== this.#shown) update(parts);
    this.#shown = parts;
    if (own) drawing.placePegs(byId("pegs"), lanes, view.now.pegs);
    if (own && alone) {
      byId("cards-mode").setAttribute("aria-pressed", "false");
      byId("points-mode").setAttribute("aria-pressed", "true");
    }
    for (const name of table.querySelectorAll("bdi")) {
      if (name.dataset.name) setText(name, sideName(view.game, Number(name.dataset.name)));
    }
    setText(byId("match"), matchScore(view.game));
    const slow = !alone && ahead && Date.now() - taps[0].order >= SLOW_MS;
    const begun = Boolean(view.game.begun);
    setText(byId("offline"), alone || slow ? status(taps, begun, slow ? "Sending." : why) : "");
    table.toggleAttribute("data-sending", slow);
    clearTimeout(this.#timer);
    if (ahead && !alone && !slow) this.#timer = setTimeout(this.#redraw, SLOW_MS / 4);
    table.dataset.screen = byId("panel").dataset.screen;
    table.toggleAttribute("data-offline", alone);
    table.setAttribute("aria-busy", String(!alone && (taps.length > 0 || !this.confirmed)));
  }

  async #loadEnding() {
    if (this.ending) return;
    this.ending = await import("./offline/ending.js").catch(() => undefined);
    if (this.ending) this.#redraw();
  }
}

/** @param {import("./offline/game.js").View} view @param {Tap[]} taps @param {boolean} alone
 * @param {Parameters<typeof drawing.panel>[1]} result */
function ownParts(view, taps, alone, result) {
  const parts = [drawing.undoKey(view), drawing.scores(view), drawing.panel(view, result)];
  // An offer outlasts a score, so it would only blink.
  const offerStays = !alone && taps.every(isPeg) && !byId("redo");
  const aside = offerStays ? "" : '<div id="aside" class="aside"></div>';
  return parts.map((part) => part.source).join("") + aside;
}

/** @param {Tap[]} taps @param {boolean} begun @param {string} [why] */
function status(taps, begun, why = "Offline.") {
  const unread = taps.filter((tap) => !tap.drawn && !isPeg(tap)).map(({ label }) => label);
  if (unread.length) return `${why} Not in the score: ${unread.join(", ")}. Wait, or peg by hand.`;
  if (!taps.length && !begun) return `${why} Keep pegging. Cards need the server.`;
  if (!isDurable()) return `${why} This phone can’t save, so keep this page open.`;
  return `${why} This game is saved on this phone.`;
}

/** Leaves the same text alone, or a screen reader would say it again.
 * @param {HTMLElement} element @param {string} text */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
