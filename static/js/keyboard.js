// A keyboard presses the keys that are on the screen, so it can do nothing that they cannot.
const RANKS = { a: 1, 1: 1, t: 10, 0: 10, j: 11, q: 12, k: 13 };
const LETTERS = { g: "go", n: "go:all", u: "undo", r: "redo", c: "mode:cards", p: "mode:points", s: "show" };
const TEN_MS = 350;

export function listenToKeyboard(table, press) {
  const shown = Object.assign(document.createElement("p"), { className: "typed", hidden: true });
  table.querySelector(".board").append(shown);
  let typed = "";
  let ace;

  function type(text) {
    typed = text;
    shown.textContent = `${text} ${wantsPoints() ? "← or →" : "Enter"}`;
    shown.hidden = !text;
  }

  const wantsPoints = () => table.dataset.screen === "points";
  const wantsNumber = () => wantsPoints() || table.querySelector("[data-key^='total:']");

  function sideOf(key) {
    const sides = table.querySelectorAll(".tile").length;
    const arrows = { ArrowLeft: 0, ArrowRight: sides - 1, ArrowDown: sides > 2 ? sides >> 1 : undefined };
    return key in arrows ? arrows[key] : undefined;
  }

  function enterNumber(key) {
    if (/^\d$/.test(key)) return type((typed + key).slice(-2)), true;
    if (!typed) return false;
    const side = wantsPoints() ? sideOf(key) : undefined;
    if (side !== undefined) press(`peg:${side}:${Number(typed)}`);
    else if (key === "Enter" && table.querySelector("[data-key^='total:']")) press(`total:${Number(typed)}`);
    else if (!["Backspace", "Escape"].includes(key)) return false;
    return type(""), true;
  }

  function enterCard(key) {
    // A 1 waits a moment, in case it is the start of 10.
    const waiting = ace;
    clearTimeout(ace);
    ace = undefined;
    if (waiting && key !== "0") press("rank:1");
    if (key === "1") ace = setTimeout(() => enterCard(""), TEN_MS);
    else if (RANKS[key] || /^[2-9]$/.test(key)) press(`rank:${RANKS[key] ?? key}`);
    else return false;
    return true;
  }

  function command(key, event) {
    // Enter on a key that was reached with Tab presses that key.
    if (key === "enter" && event.target.matches("a:focus-visible, button:focus-visible")) return false;
    const name = key === "enter" ? table.querySelector("#peg")?.dataset.key : key === "backspace" ? "undo" : LETTERS[key];
    if (name) press(name);
    return Boolean(name);
  }

  // Only while the table has the focus, as WCAG asks of one-letter shortcuts.
  table.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const key = event.key.toLowerCase();
    if ((wantsNumber() ? enterNumber(event.key) : enterCard(key)) || command(key, event)) event.preventDefault();
  });
  table.tabIndex = -1;
  table.focus({ preventScroll: true });
}
