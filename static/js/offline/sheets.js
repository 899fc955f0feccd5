// The sheets that need no server: the counter, the menu, and the choice between two versions of a game.
import { clearNotice, notify } from "../notice.js";
import { prefers } from "../preferences.js";
import { sheet, showSheet } from "../sheet.js";
import { load } from "../storage.js";
import { pointsOf } from "./count.js";
import { runCounter } from "./counter.js";
import { newHand } from "./hand.js";
import { html } from "./markup.js";
import { sizeAt } from "./position.js";
import "./styles.js";
import { handName, sideName } from "./words.js";

/** The choices appear where the point keys were, perhaps under a finger. */
const UNSEEN_MS = 700;

/** @param {string} title @param {import("./hand.js").Hand} hand
 * @param {import("./counter.js").Options} [options] */
export function openCounter(title, hand, options) {
  clearNotice();
  sheet.innerHTML = heading(title).source;
  runCounter(sheet, hand, options);
  showSheet();
  /** @type {HTMLElement} */ (sheet.querySelector(".own-counter")).focus();
}

/** @param {import("../outbox.js").Outbox} outbox @param {string} game
 * @param {boolean} [elsewhere] Another game is on the table. */
export function openVersions(outbox, game, elsewhere) {
  sheet.innerHTML = outbox.undecided.get(game) ?? "";
  const other = "<p><b>This is about an earlier game, not the one on the table.</b></p>";
  if (elsewhere) sheet.querySelector("header")?.insertAdjacentHTML("afterend", other);
  const opened = Date.now();
  for (const key of sheet.querySelectorAll("button")) {
    const { choice, version } = key.dataset;
    if (!choice) continue;
    key.addEventListener("click", () => {
      if (Date.now() - opened < UNSEEN_MS) return;
      sheet.close();
      outbox.choose(game, { choice, chosen_at: Number(version) });
    });
  }
  showSheet();
}

/**
 * @param {() => import("./game.js").View} current
 * @param {boolean} expected The hand that the show is waiting for, or else any hand.
 * @param {(key: string) => void} press
 */
export function countAtTable(current, expected, press) {
  const view = current();
  const { game, now, place } = view;
  const size = expected ? sizeAt(game.rules, place) : game.rules.handSize;
  const revealed =
    (expected && game.revealed.deal === now.deal && game.revealed.hands[place]) || [];
  const cards = [...[...revealed, 0, 0, 0, 0].slice(0, size), now.starter];
  // As at the table, the starter is asked for first.
  const chosen = expected && !now.starter ? size : undefined;
  const takers = expected
    ? [{ side: view.side, name: game.players[view.seat] }]
    : game.rules.sides.map((_, side) => ({ side, name: sideName(game, side) }));
  openCounter(
    expected ? handName(view) : "Count a hand",
    newHand(cards, expected && place === game.rules.seats, chosen),
    {
      inGame: expected,
      far: expected && view.side === 1 && game.rules.sides.length === 2,
      takers: now.ending ? [] : takers,
      peg(side, { lines, suited, starter, held }) {
        const points = pointsOf(lines);
        const later = current();
        sheet.close();
        if (!expected) return press(`peg:${side}:${points}`);
        if (later.now.deal !== now.deal || later.place !== place) {
          return notify("Another phone has pegged that hand, so it counts once.");
        }
        press(["counted", points, suited.flush, Number(suited.nobs), starter, ...held].join(":"));
      },
    },
  );
}

export function openMenu() {
  sheet.innerHTML = html`${heading("Menu")}
    <p>The server is out of reach, and the rest of this menu needs it.</p>
    <div class="menu">
      <button id="display" class="key" ${load("display") ? "" : "hidden"}>Display and sound</button>
      <a class="key" href="/">Home</a>
    </div>`.source;
  sheet.querySelector("#display")?.addEventListener("click", openDisplay);
  showSheet();
}

/** The sheet was saved earlier, so its boxes are ticked afresh. */
function openDisplay() {
  sheet.innerHTML = load("display");
  for (const box of sheet.querySelectorAll("input")) box.checked = !box.value || prefers(box.value);
  showSheet();
}

/** @param {string} title */
function heading(title) {
  return html`<header>
    <h2 id="sheet-title" tabindex="-1">${title}</h2>
    <button type="button" class="key" data-close>Close</button>
  </header>`;
}
