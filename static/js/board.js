// Animates the pegs whenever their places in the page change, whoever changed them.
const board = document.querySelector(".board");
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const HOP_MS = 550;

function pegs() {
  return [...document.querySelectorAll("#pegs .peg")].map((element) => ({
    element,
    side: element.classList[2],
    x: Number.parseFloat(element.getAttribute("x") ?? ""),
    y: Number.parseFloat(element.getAttribute("y") ?? ""),
  }));
}

/** @typedef {ReturnType<typeof pegs>[number]} Peg */

/** @param {Peg[]} these @param {Peg[]} others */
function notIn(these, others) {
  return these.filter((a) => !others.some((b) => a.side === b.side && a.x === b.x && a.y === b.y));
}

/** @param {Peg} from @param {Peg} to @param {DOMRect} box */
function hop(from, to, { width, height }) {
  const transformOrigin = `${to.x}% ${to.y}%`;
  const frames = Array.from({ length: 9 }, (_, step) => {
    const left = 1 - step / 8;
    const lift = 4 * left * (1 - left);
    const x = ((from.x - to.x) * left * width) / 100;
    const y = ((from.y - to.y) * left * height) / 100 - (lift * width) / 16;
    return { transformOrigin, transform: `translate(${x}px,${y}px) scale(${1 + lift * 0.7})` };
  });
  to.element.animate(frames, { duration: HOP_MS, easing: "ease-in-out" });
  const trail = document.querySelector(`#pegs .trail.${to.side}`);
  trail?.animate({ opacity: 0, offset: 0 }, { duration: 2 * HOP_MS });
  if (to.element.matches(".front") && document.querySelector(`.winner.${to.side}`)) {
    const pulse = [1, 2.2, 1].map((size) => ({ transformOrigin, transform: `scale(${size})` }));
    to.element.animate(pulse, { delay: HOP_MS, duration: HOP_MS, iterations: 2 });
  }
}

let before = pegs();
if (board) {
  // As on wood, only the peg that was lifted travels; the other stays in its hole.
  new MutationObserver(() => {
    const after = pegs();
    const lifted = notIn(before, after);
    for (const to of stillness.matches ? [] : notIn(after, before)) {
      const from = lifted.find(({ side }) => side === to.side);
      if (from) hop(from, to, board.getBoundingClientRect());
    }
    before = after;
  }).observe(board, { subtree: true, childList: true, attributeFilter: ["x", "y"] });
}
