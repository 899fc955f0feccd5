// Draws the table's parts from what the phone has worked out. The markup is that of
// templates/game/, so nothing moves when the server's own arrives. A test holds the two equal.
import { html } from "./markup.js";
import { sideOf } from "./position.js";
import { sideName, toGo } from "./words.js";

/** @typedef {import("./game.js").View} View */

/** @param {View} view */
export function undoKey({ pending, now }) {
  const words = pending || now.undo;
  return html`<button id="undo" class="key undo${words ? "" : " dim"}"
    data-key="undo">Undo <small>${words}</small></button>`;
}

/** @param {View} view */
export function scores(view) {
  const { sides } = view.game.rules;
  return html`<section id="scores" class="scores sides${sides.length}${sides[0][1] ? " teams" : ""}"
    aria-label="Scores">${sides.map((_, side) => tile(view, side))}</section>`;
}

/** @param {View} view @param {number} side */
function tile(view, side) {
  const { game, now } = view;
  const [front, back] = now.pegs[side];
  const seats = game.rules.sides[side];
  const turn = view.atShow && !now.ending && view.side === side;
  const names = seats.map((seat) => {
    const up = turn && seats.length > 1 && seat === view.seat;
    return html`<bdi${up ? html` class="up"` : ""}>${game.players[seat]}</bdi>`;
  });
  const crib = html`<button id="crib${side}" class="crib" data-key="crib:${side}" data-once
    aria-label="Crib for ${sideName(game, side)}"
    aria-pressed="${sideOf(game.rules, now.dealer) === side}">Crib</button>`;
  const last = html`<span class="sr">last score </span>+${front - back}`;
  return html`<div id="side${side}"
    class="tile s${side}${turn ? " turn" : ""}${now.winner === side ? " winner" : ""}">
    <p class="names"><i class="mark"></i> ${names} ${turn ? html`<span class="sr">, to play</span>` : ""}</p>
    <b class="score">${front}</b>
    ${now.ending ? "" : crib}
    <p class="last">${front > back && !now.ending ? last : ""}</p>
    <p class="note">${toGo(view, side)}</p>
  </div>`;
}

/** @param {View} view @param {(view: View) => unknown} [result] Draws an ended game. */
export function panel(view, result) {
  const { game, now } = view;
  const screen = now.ending ? "over" : "points";
  const far = view.atShow && !now.ending && view.side === 1;
  const latest = now.latest || game.dealing;
  return html`<section id="panel" class="panel ${screen}${far ? " far" : ""}" tabindex="-1"
    aria-label="Enter" data-screen="${screen}" data-at="${now.deal}.${view.place}"
    data-version="${view.version}" data-call="${now.latest}">
    <p id="latest" class="latest${now.latest.length > 21 ? " long" : ""}">${latest}</p>
    ${now.ending ? result?.(view) : view.atShow ? showLine(view) : dealLine(view)}
  </section>`;
}

/** @param {View} view */
function dealLine({ game, now }) {
  return html`<p class="status"><b>Deal ${now.deal}</b> <bdi>${game.players[now.dealer]}’s crib</bdi></p>
    <div class="row">
      <button id="next-deal" class="key" data-key="next:${now.deal}" data-once>Next deal</button>
      <button id="show" class="key go" data-key="show">Show ›</button>
    </div>`;
}

/** @param {View} view */
function showLine({ game, now, side, seat, place }) {
  return html`<h2 class="whose s${side}">
      <button id="back" data-key="back">
        <i class="mark"></i><span><bdi>${game.players[seat]}’s</bdi>
        ${place === game.rules.seats ? "crib" : "hand"}</span><span class="sr">. Go back</span>
      </button>
    </h2>
    ${game.setup.counting === "muggins" ? html`<p class="caveat">No muggins on a total</p>` : ""}
    <div class="row">
      <button id="total0" class="key side s${side}" data-key="total:0" data-once>0</button>
      <button id="by-cards" class="key" data-key="by:cards">By cards</button>
      <button id="skip-hand" class="key" data-key="skip-hand:${now.deal}.${place}"
        data-once>Skip</button>
    </div>`;
}

/**
 * Puts the pegs in their holes.
 * @param {Element} layer
 * @param {number[][][]} lanes For each side: every hole's x, its y and its distance. The last is spare.
 * @param {number[][]} pegs
 */
export function placePegs(layer, lanes, pegs) {
  /** @param {string} selector @param {Record<string, unknown>} values */
  const set = (selector, values) => {
    for (const name in values) layer.querySelector(selector)?.setAttribute(name, `${values[name]}`);
  };
  pegs.forEach(([front, back], side) => {
    const [xs, ys, along] = lanes[side];
    for (const [role, hole] of Object.entries({ front, back })) {
      const at = role === "back" && !front ? xs.length - 1 : hole;
      set(`.peg.${role}.s${side}`, { x: `${xs[at]}%`, y: `${ys[at]}%`, "data-hole": hole });
    }
    const [start, end] = [along[back], along[front]];
    set(`.trail.s${side}`, { "stroke-dasharray": `0 ${start} ${Math.max(0, end - start)} 9999` });
  });
}
