// Puts the server's markup on the screen, moves the pegs, and says each new score once.
import { speak } from "./sound.js";

const byId = (id) => document.getElementById(id);
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** Each top-level element of `html` is morphed into the one with its id. */
export function update(html) {
  const pegsBefore = pegs();
  const before = { ...byId("panel").dataset };
  const focused = document.activeElement;
  const template = document.createElement("template");
  template.innerHTML = html;
  for (const fresh of [...template.content.children]) Idiomorph.morph(byId(fresh.id), fresh);
  const lost = focused !== document.body && (!focused.isConnected || focused.disabled);
  if (lost) (byId("peg") ?? byId("panel")).focus({ preventScroll: true });
  if (!stillness.matches) leapfrog(pegsBefore, pegs());
  if (byId("panel").dataset.version !== before.version) announce();
}

function pegs() {
  return [...document.querySelectorAll("#pegs .peg")].map((element) => {
    const [x, y] = element.getAttribute("transform").match(/-?[\d.]+/g).map(Number);
    return { element, x, y, side: element.classList[2], place: `${x},${y}` };
  });
}

/** As on wood, only the peg that was lifted travels; the other stays in its hole. */
function leapfrog(before, after) {
  const notIn = (others, peg) => !others.some(({ side, place }) => side === peg.side && place === peg.place);
  for (const to of after.filter((peg) => notIn(before, peg))) {
    const from = before.find((peg) => peg.side === to.side && notIn(after, peg));
    if (!from) continue;
    const at = (x, y, size) => ({ transform: `translate(${x}px,${y}px) scale(${size})` });
    const frames = [at(from.x, from.y, 1), at((from.x + to.x) / 2, (from.y + to.y) / 2 - 14, 1.7), at(to.x, to.y, 1)];
    const winning = to.element.matches(".front") && document.querySelector(`.winner.${to.side}`);
    if (winning) frames.push(at(to.x, to.y, 2.6), at(to.x, to.y, 1), at(to.x, to.y, 2), at(to.x, to.y, 1));
    to.element.animate(frames, { duration: winning ? 1800 : 450, easing: "ease-in-out" });
  }
}

function announce() {
  const { call, moment } = byId("panel").dataset;
  const result = document.querySelector(".result");
  const ending = result ? `${result.children[0].textContent}. ${result.children[1].textContent}` : "";
  const scores = [...document.querySelectorAll(".tile")].map((tile) => {
    return `${sideName(tile)} ${tile.querySelector(".score").textContent}`;
  });
  byId("spoken").textContent = `${byId("latest").textContent}. ${ending || scores.join(", ")}`;
  speak(`${call} ${ending}`);
  document.querySelector(".moment")?.remove();
  if (moment) celebrate(moment);
}

export function sideName(tile) {
  return [...tile.querySelectorAll(".names bdi")].map((name) => name.textContent).join(" & ");
}

function celebrate(points) {
  const banner = Object.assign(document.createElement("p"), { className: "moment" });
  const figure = Object.assign(document.createElement("b"), { textContent: points });
  banner.setAttribute("aria-hidden", "true");
  banner.append(figure, points === "29" ? "The perfect hand!" : "One short of perfect!");
  document.querySelector(".board").append(banner);
  setTimeout(() => banner.remove(), 2500);
}
