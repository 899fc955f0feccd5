// Puts the server's markup on the screen, and says each new score once.
import "./board.js";
import { speak } from "./sound.js";

const byId = (id) => document.getElementById(id);

/** Each top-level element of `html` is morphed into the one with its id. */
export function update(html) {
  const before = { ...byId("panel").dataset };
  const focused = document.activeElement;
  const template = document.createElement("template");
  template.innerHTML = html;
  for (const fresh of [...template.content.children]) Idiomorph.morph(byId(fresh.id), fresh);
  const lost = focused !== document.body && (!focused.isConnected || focused.disabled);
  if (lost) (byId("peg") ?? byId("panel")).focus({ preventScroll: true });
  if (byId("panel").dataset.version !== before.version) announce();
}

function announce() {
  const { call, moment } = byId("panel").dataset;
  const result = document.querySelector(".result");
  const ending = result ? `${result.children[0].textContent}. ${result.children[1].textContent}` : "";
  const scores = [...document.querySelectorAll(".tile")].map((tile) => {
    return `${sideName(tile)} ${tile.querySelector(".score").textContent}`;
  });
  byId("spoken").textContent = [byId("latest").textContent.replace(/\.$/, ""), ending || scores.join(", ")].filter(Boolean).join(". ");
  speak(`${call} ${ending}`);
  document.querySelector(".moment")?.remove();
  if (moment) celebrate(moment);
}

function sideName(tile) {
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
