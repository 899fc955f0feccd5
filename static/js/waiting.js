// Shows what the server has yet to confirm, and what it would not take.
import { notify } from "./notice.js";
import { isPeg } from "./outbox.js";
import { load, save } from "./storage.js";

const byId = (id) => document.getElementById(id);
const table = byId("table");
let unread = load("unread") ?? {};

/** The taps that no later Undo takes back. */
export function standing(taps) {
  const left = [];
  for (const tap of taps) {
    const takesBack = tap.key === "undo" && left.some(({ key }) => key !== "undo");
    if (takesBack) left.pop();
    else left.push(tap);
  }
  return left;
}

/** Points wait beside the scores. `undoWords` is what the server last said that Undo would do. */
export function showWaiting(taps, undoWords, why = "Offline.") {
  const offline = "offline" in table.dataset;
  const left = standing(taps);
  const sums = [];
  for (const { key } of left.filter(isPeg)) {
    const [, side, points] = key.split(":");
    sums[side] = (sums[side] ?? 0) + Number(points);
  }
  table.querySelectorAll(".tile").forEach((tile, side) => {
    const chip = tile.querySelector(".waiting") ?? tile.appendChild(document.createElement("p"));
    if (sums[side]) Object.assign(chip, { className: "waiting", textContent: `+${sums[side]} waiting` });
    else chip.remove();
  });

  const last = left[left.length - 1];
  const words = isPeg(last) ? last.label : offline ? "" : undoWords;
  byId("undo").querySelector("small").textContent = words;
  byId("undo").classList.toggle("dim", !words);

  const others = left.filter((tap) => !isPeg(tap)).map(({ label }) => label).join(", ");
  const kept = others ? `Waiting: ${others}. Points are kept too.` : "Keep pegging: points are saved here and sent later.";
  const status = offline ? `${why} ${kept} Cards need the server.` : "";
  if (byId("offline").textContent !== status) byId("offline").textContent = status;
  table.setAttribute("aria-busy", taps.length > 0 && !offline);
}

/** Names each tap that was lost, until somebody says OK: through a reload or a rematch too. */
export function showRefused(reason, taps = []) {
  if (reason) unread[reason] = [...(unread[reason] ?? []), ...taps.map(({ label }) => label)];
  const lines = Object.entries(unread).map(([why, lost]) => `Not entered: ${lost.join(", ")}. ${why}`);
  if (!lines.length) return;
  save("unread", unread);
  notify(lines.join(" "), { hold: true });
}

document.addEventListener("notice-read", () => {
  unread = {};
  save("unread", undefined);
});
