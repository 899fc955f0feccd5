// The story's switch for tips, and its printing.
import { savePreferences } from "./preferences.js";

const root = document.documentElement;

document.getElementById("tips-switch")?.addEventListener("change", ({ target }) => {
  const others = root.dataset.prefs.split(" ").filter((name) => name && name !== "tips");
  savePreferences(target.checked ? [...others, "tips"] : others);
  htmx.ajax("GET", location.pathname, { target: "#tips", select: "#tips", swap: "morph" });
});

document.querySelector("[data-print]").addEventListener("click", () => print());

// Paper cannot be tapped, so every deal and every hand's breakdown is opened for it.
let opened = [];
addEventListener("beforeprint", () => {
  const hands = [...document.querySelectorAll(".entry > .hand")].map((hand) => hand.parentNode);
  opened = [...document.querySelectorAll(".deal"), ...hands].filter((details) => !details.open);
  for (const details of opened) details.open = true;
});
addEventListener("afterprint", () => {
  for (const details of opened) details.open = false;
});
