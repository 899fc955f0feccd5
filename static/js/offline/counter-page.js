// The hand counter's page, opened with no server. It reads a shared link's cards.
import { JACK, LABELS } from "./count.js";
import { runCounter } from "./counter.js";
import { newHand } from "./hand.js";
import "./stand-in.js";

const query = new URLSearchParams(location.search);

function linkedHand() {
  const tokens =
    location.pathname
      .match(/^\/count\/(.+)/)?.[1]
      .toUpperCase()
      .split("-") ?? [];
  const ranks = tokens.map((token) => LABELS.indexOf(token.replace(/[SHDC]$/, "")));
  const readable = ranks.every((rank) => rank > 0) && new Set(ranks).size > 1;
  if (!readable || ![4, 5].includes(ranks.length)) return newHand([0, 0, 0, 0, 0], false);
  const held = tokens.map((token) => token.match(/[SHDC]$/)?.[0]);
  const starter = held.pop();
  const suited = held.every((suit) => suit && suit === held[0]);
  const flush = suited ? held.length + Number(starter === held[0]) : Number(query.get("flush"));
  const jack = held.some((suit, n) => suit && suit === starter && ranks[n] === JACK);
  const wanted = { flush, nobs: jack || query.get("nobs") === "1" };
  return { ...newHand(ranks, query.get("crib") === "1" && ranks.length === 5), wanted };
}

const game = query.get("game")?.match(/^\w+$/);
if (game) {
  const back = /** @type {HTMLAnchorElement} */ (document.getElementById("leave"));
  Object.assign(back, { href: `/table/${game}`, textContent: "‹ Table" });
}
runCounter(/** @type {HTMLElement} */ (document.querySelector("main")), linkedHand());
