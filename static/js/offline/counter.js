// The counter that works with no server: in a sheet over the table, or as a page of its own.
import { JACK, LABELS, pointsOf, sentence } from "./count.js";
import { countOf, isUsedUp, pressed } from "./hand.js";
import { html } from "./markup.js";

/** @typedef {import("./hand.js").Hand} Hand */
/** @typedef {NonNullable<ReturnType<typeof countOf>>} Count */
/**
 * @typedef {object} Options
 * @property {boolean} [inGame] It is one of a game's hands, so its size and kind are settled.
 * @property {boolean} [far] Face to face, it is turned to the second side.
 * @property {{ side: number, name: string }[]} [takers] Who the count can be pegged for.
 * @property {(side: number, count: Count) => void} [peg]
 */

/** @type {Record<string, string>} */
const SHORTCUTS = { a: "rank:1", t: "rank:10", j: "rank:11", q: "rank:12", k: "rank:13" };
Object.assign(SHORTCUTS, { n: "nobs", b: "crib", backspace: "back", delete: "clear" });

/** @param {HTMLElement} root @param {Hand} start @param {Options} [options] */
export function runCounter(root, start, options = {}) {
  let hand = start;
  const [body, spoken] = [document.createElement("div"), document.createElement("p")];
  Object.assign(body, { className: `own-counter${options.far ? " far" : ""}`, tabIndex: -1 });
  Object.assign(spoken, { className: "sr" }).setAttribute("role", "status");
  root.append(body, spoken);

  /** @param {string} [key] The key to leave the focus on. */
  function draw(key) {
    body.innerHTML = counter(hand, options).source;
    spoken.textContent = body.querySelector(".said")?.textContent ?? "";
    const again = body.querySelector(`[data-key="${key}"]:enabled`);
    (again instanceof HTMLElement ? again : body).focus({ preventScroll: true });
  }

  /** @param {string} key */
  function press(key) {
    const count = countOf(hand);
    if (key.startsWith("count:") && count) return options.peg?.(Number(key.slice(6)), count);
    hand = pressed(hand, key);
    draw(key);
  }

  body.addEventListener("click", (click) => {
    const key = /** @type {Element} */ (click.target).closest("button")?.dataset.key;
    if (!key) return;
    click.stopPropagation(); // The table has keys of the same names.
    press(key);
  });
  body.addEventListener("keydown", (event) => {
    const key = SHORTCUTS[event.key.toLowerCase()] ?? `rank:${event.key.match(/^[2-9]$/)}`;
    const plain = !(event.ctrlKey || event.metaKey || event.altKey);
    if (plain && body.querySelector(`[data-key="${key}"]:enabled`)) press(key);
  });
  draw();
}

/** @param {Hand} hand @param {Options} options */
function counter(hand, { inGame, takers = [] }) {
  const count = countOf(hand);
  const points = count && pointsOf(count.lines);
  const held = hand.cards.length - 1;
  const ranks = LABELS.slice(1).map((label, n) => {
    return key(`rank:${n + 1}`, label, { kind: "rank", off: isUsedUp(hand, n + 1) });
  });
  const kinds = [
    key("crib", "Crib", { on: hand.crib }),
    key("three", html`3-card <small>hand</small>`, { on: held === 3 }),
  ];
  const pegs = takers.map(({ side, name }) => {
    const words = html`Peg ${points} <small>for <bdi>${name}</bdi></small>`;
    return key(`count:${side}`, words, {
      kind: `side s${side}`,
      off: !(points || (inGame && count)),
    });
  });
  return html`
    <div class="paper">
      <div class="cards"><span class="hand">${slots(hand)}</span><b class="sum">${points ?? "–"}</b></div>
      <div class="working" tabindex="0" role="group" aria-label="The working">
        ${count && hand.chosen > held ? working(count, inGame) : html`<p class="said">${ask(hand)}</p>`}
      </div>
    </div>
    <div class="row">${toggles(held, count)}${inGame ? "" : kinds}</div>
    <div class="keys${hand.chosen === held ? " gold" : ""}">
      ${ranks}${key("back", "Back", { kind: inGame ? "wide" : "word" })}
      ${inGame ? "" : key("clear", "Clear", { kind: "word" })}
    </div>
    ${takers.length ? html`<div class="row takers">${pegs}</div>` : ""}`;
}

/** @param {Hand} hand */
function ask({ cards, chosen, crib }) {
  const left = cards.slice(0, -1).filter((rank) => !rank).length;
  if (cards[chosen]) return `Tap a new rank for the ${LABELS[cards[chosen]]}.`;
  if (chosen === cards.length - 1) return "Tap the starter.";
  if (left === cards.length - 1) return `Tap the ${crib ? "crib" : "hand"}’s ${left} cards.`;
  return left === 1 ? "Tap the last card." : `Tap ${left} more cards.`;
}

/** @param {Count} count @param {boolean} [inGame] */
function working({ lines, starter }, inGame) {
  const heels = html`<p class="hint">A jack was cut: has the dealer pegged 2 for his heels?</p>`;
  return html`<p class="said sr">${pointsOf(lines)}. ${sentence(lines)}</p>
    ${countLines(lines)}${inGame && starter === JACK ? heels : ""}`;
}

/** As `count_lines` in templates/parts/cards.html. @param {import("./count.js").Line[]} lines */
export function countLines(lines) {
  /** @param {number} rank */
  const chip = (rank) => (rank ? html`<span>${LABELS[rank]}</span>` : html`<i></i>`);
  const rows = lines.map(({ label, spreads, total }, n) => {
    const combos = spreads.map((ranks) => html`<span class="combo">${ranks.map(chip)}</span> `);
    return html`<li>
      <span class="talk">${label} <span class="combos">${combos}</span></span>
      <b><small>${n === lines.length - 1 ? "total" : "so far"}</small> ${total}</b>
    </li>`;
  });
  const nothing = html`<li class="nothing">Nineteen: nothing to peg</li>`;
  return html`<ol class="breakdown">${rows.length ? rows : nothing}</ol>`;
}

/** @param {Hand} hand */
function slots({ cards, chosen }) {
  return cards.map((rank, place) => {
    const starter = place === cards.length - 1;
    const kinds = [starter && "starter", !rank && "empty", place === chosen && "chosen"];
    const name = `${starter ? "Starter" : `Card ${place + 1}`}: ${LABELS[rank] || "empty"}`;
    return html`<button class="card ${kinds.filter(Boolean).join(" ")}" data-key="slot:${place}"
      aria-label="${name}">${LABELS[rank]}</button>`;
  });
}

/** @param {number} held @param {Count} [count] */
function toggles(held, count) {
  const flushes = [held, held + 1].map((size) =>
    key(`flush:${size}`, html`Flush <small>of ${size}</small>`, {
      on: count?.suited.flush === size,
      off: !count?.ways.some((way) => way.flush === size),
    }),
  );
  const off = !count?.ways.some((way) => way.nobs);
  return [...flushes, key("nobs", "Nobs", { on: Boolean(count?.suited.nobs), off })];
}

/** @param {string} name @param {unknown} words
 * @param {{ kind?: string, on?: boolean, off?: boolean }} state */
function key(name, words, { kind, on, off }) {
  const toggle = on === undefined ? "" : html`aria-pressed="${on}"`;
  return html`<button class="key ${kind}" data-key="${name}" ${toggle}
    ${off ? "disabled" : ""}>${words}</button>`;
}
