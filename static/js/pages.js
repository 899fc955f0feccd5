// What every page shares: the sheet, messages when htmx is refused, and a few small keys.
import { notify } from "./notice.js";
import { savePreferences } from "./preferences.js";

const sheet = document.getElementById("sheet");
const on = (name, handler) => document.addEventListener(name, handler);

// A late reply must not overwrite the field in use. Idiomorph's own `ignoreActiveValue` would
// also freeze the words on a key that has the focus.
Idiomorph.defaults.callbacks.beforeAttributeUpdated = (name, element) => {
  const field = document.activeElement;
  if (!["value", "checked", "selected"].includes(name) || !field.matches("input, select, textarea")) return true;
  return !(field.contains(element) || (field.type === "radio" && element.name === field.name));
};

on("htmx:beforeSwap", ({ detail }) => {
  if (!detail.isError) return;
  // htmx ignores a 4xx, but ours is either the form again with its refusal, or a message.
  const type = detail.xhr.getResponseHeader("Content-Type") ?? "";
  if (type.includes("json")) notify(JSON.parse(detail.xhr.response).error.message);
  else if (detail.xhr.status < 500) Object.assign(detail, { shouldSwap: true, isError: false });
  else unreachable();
});
on("htmx:sendError", unreachable);
on("htmx:timeout", unreachable);

function unreachable() {
  notify("The scorekeeper can’t be reached just now. Nothing is lost: try again in a moment.");
}

on("htmx:afterSwap", ({ detail }) => {
  showDates();
  if (detail.target !== sheet) return;
  sheet.classList.toggle("tall", Boolean(sheet.querySelector(".review, .deal")));
  const opening = !sheet.open;
  if (opening) sheet.showModal();
  if (opening || !sheet.contains(document.activeElement) || !document.activeElement.id) {
    sheet.scrollTop = 0;
    sheet.querySelector("h2").focus();
  }
});
on("entered", () => sheet.close());
sheet.addEventListener("close", () => sheet.replaceChildren());

on("click", ({ target, clientY }) => {
  const aboveSheet = target === sheet && clientY < sheet.getBoundingClientRect().top;
  if (aboveSheet || target.closest("[data-close]")) sheet.close();
  const copy = target.closest("[data-copy]");
  if (copy) {
    // The clipboard API does not exist on plain http.
    copy.previousElementSibling.select();
    copy.textContent = document.execCommand("copy") ? "Copied" : "Copy";
  }
});

on("focusin", ({ target }) => target.matches("[inputmode=numeric]") && target.select());

// The effect on show is the last edit's, so it cannot be confirmed until it has caught up.
on("input", ({ target }) => {
  if (target.closest("[data-review]")) document.getElementById("confirm").disabled = true;
});
on("change", ({ target }) => {
  if (target.form?.matches("[data-prefs-form]")) savePreferences(new FormData(target.form));
});

// A double tap must not start two games.
let lastSingle = -Infinity;
on("click", (click) => {
  if (!click.target.closest("[data-single]")) return;
  if (click.timeStamp - lastSingle < 700) click.preventDefault();
  else lastSingle = click.timeStamp;
});

// Dates are shown in the reader's own time zone and spelling.
function showDates() {
  for (const time of document.querySelectorAll("time[data-when]")) {
    const date = new Date(time.dateTime ? `${time.dateTime}T12:00` : time.dataset.when * 1000);
    const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
    time.textContent = date.toLocaleDateString([], { day: "numeric", month: "short", year });
  }
}
showDates();
