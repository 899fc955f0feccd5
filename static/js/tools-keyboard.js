// A keyboard presses the keys on the screen, by their aria-keyshortcuts, and a paste types cards.
const SECOND_DIGIT_MS = 600;

export function listenToKeys(tool, press) {
  let first = "";
  let timer;
  // The claim's keys may not have arrived yet.
  let asked = false;
  const claiming = () => asked || document.getElementById("claims");

  function pressShortcut(name) {
    const key = tool.querySelector(`[aria-keyshortcuts="${CSS.escape(name)}" i]`);
    asked = key?.value === "ask";
    if (key) press(key.value);
    return Boolean(key);
  }

  function enter(digits) {
    if (claiming()) press(`said:${digits}`);
    else pressShortcut({ 1: "A", 0: "T", 10: "T" }[digits] ?? digits);
    asked = false;
  }

  function settle() {
    const waiting = first;
    clearTimeout(timer);
    first = "";
    if (waiting) enter(waiting);
  }

  // A digit waits a moment if it may be the start of 10, or of a claim such as 24.
  function digit(key) {
    if (first && (claiming() || key === "0")) {
      first += key;
      return settle();
    }
    settle();
    first = key;
    if (key === "1" || (key === "2" && claiming())) timer = setTimeout(settle, SECOND_DIGIT_MS);
    else settle();
  }

  // Only while the tool has the focus, as WCAG asks of one-letter shortcuts.
  tool.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.target.matches("input")) return;
    if (/^\d$/.test(event.key)) digit(event.key);
    else if ((settle(), !pressShortcut(event.key))) return;
    event.preventDefault();
  });

  tool.addEventListener("pointerdown", () => {
    settle();
    asked = false;
  });

  document.addEventListener("paste", (event) => {
    const text = event.clipboardData.getData("text").slice(0, 500);
    if (text && !event.target.closest?.("input, dialog")) press(`type:${text}`);
  });
}
