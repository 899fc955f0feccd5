// Copy keys, dates and the small habits of forms. The table needs none until it opens a sheet.
const DOUBLE_TAP_MS = 700;

/** @param {string} name @param {string} selector
 * @param {(element: any, event: Event) => void} handler */
function on(name, selector, handler) {
  document.addEventListener(name, (event) => {
    const element = /** @type {Element} */ (event.target).closest(selector);
    if (element) handler(element, event);
  });
}

// The clipboard API does not exist on plain http.
on("click", "[data-copy]", (key) => {
  key.previousElementSibling.select();
  key.textContent = document.execCommand("copy") ? "Copied" : "Copy";
});

on("focusin", "[inputmode=numeric]", (field) => field.select());

// The effect on show is the last edit's, so it cannot be confirmed until it has caught up.
on("input", "[data-review]", () => {
  document.getElementById("confirm")?.setAttribute("disabled", "");
});

// A double tap must not start two games.
let lastSingle = -Infinity;
on("click", "[data-single]", (_, click) => {
  if (click.timeStamp - lastSingle < DOUBLE_TAP_MS) click.preventDefault();
  else lastSingle = click.timeStamp;
});

/** In the reader's own time zone and spelling. */
function showDates() {
  for (const time of document.querySelectorAll("time")) {
    const { when } = time.dataset;
    if (when === undefined) continue;
    const date = new Date(time.dateTime ? `${time.dateTime}T12:00` : Number(when) * 1000);
    const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
    time.textContent = date.toLocaleDateString([], { day: "numeric", month: "short", year });
  }
}

document.addEventListener("htmx:afterSwap", showDates);
showDates();
