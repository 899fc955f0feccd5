// Catches taps that would land on keys not yet seen. Keys that stay put are never shielded.
import { notify } from "./notice.js";

export const UNSEEN_MS = 400;
const table = document.getElementById("table");
let touch;

// The bar's keys never move, and a key pressed from the keyboard has no place on the screen.
document.addEventListener("keydown", () => (touch = undefined));
table.addEventListener("click", ({ target, detail, clientX: x, clientY: y }) => {
  if (!target.matches(".shield")) touch = detail && target.closest("#panel, #pad") ? { x, y, time: Date.now() } : undefined;
  // The second half of a double tap needs no remark. Any other tap was meant.
  else if (!touch || Date.now() - touch.time > UNSEEN_MS || Math.hypot(x - touch.x, y - touch.y) > 45) {
    notify("The table changed just as you tapped, so that tap was not entered.", { add: true });
  }
});

function shield(style, ms = UNSEEN_MS) {
  const cover = Object.assign(document.createElement("div"), { className: "shield" });
  for (const name in style) cover.style[name] = `${style[name]}px`;
  table.append(cover);
  setTimeout(() => cover.remove(), ms);
}

/** After a change that the finger asked for: only the place that it last touched. */
export function shieldTouch() {
  if (touch) shield({ left: touch.x, top: touch.y });
}

/** After a change that nobody here expected: all the keys. */
export function shieldKeys(ms) {
  const { left, top, width, height } = table.querySelector(table.dataset.screen === "points" ? "#pad" : "#panel").getBoundingClientRect();
  shield({ left, top, width, height, margin: 0 }, ms);
}
