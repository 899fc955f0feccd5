// What htmx does with a reply: morphs it in, opens the sheet, or says why there was none.
import { notify } from "./notice.js";
import { UNREACHABLE } from "./pages.js";
import { sheet, showSheet } from "./sheet.js";
import "./widgets.js";

/** @param {string} name @param {(event: CustomEvent) => void} handler */
const on = (name, handler) => document.addEventListener(name, /** @type {any} */ (handler));

const MORPHING = {
  isInlineSwap: (/** @type {string} */ style) => style !== "morph:innerHTML",
  /** @param {string} style @param {Element} target @param {any} fragment */
  handleSwap(style, target, fragment) {
    const [name, morphStyle = "outerHTML"] = style.split(":");
    return name === "morph" && Idiomorph.morph(target, fragment.children, { morphStyle });
  },
};

// This script may run before htmx does.
on("htmx:beforeRequest", () => htmx.defineExtension("morph", MORPHING));

// A late reply must not overwrite the field in use. Idiomorph's own `ignoreActiveValue` would
// also freeze the words on a key that has the focus.
/** @param {string} name @param {HTMLInputElement} element */
Idiomorph.defaults.callbacks.beforeAttributeUpdated = (name, element) => {
  const field = /** @type {HTMLInputElement} */ (document.activeElement);
  const entered = ["value", "checked", "selected"].includes(name);
  if (!entered || !field.matches("input, select, textarea")) return true;
  return !(field.contains(element) || (field.type === "radio" && element.name === field.name));
};

on("htmx:beforeSwap", ({ detail }) => {
  if (!detail.isError) return;
  // htmx ignores a 4xx, but ours is either the form again with its refusal, or a message.
  const type = detail.xhr.getResponseHeader("Content-Type") ?? "";
  if (type.includes("json")) notify(JSON.parse(detail.xhr.response).error.message);
  else if (detail.xhr.status < 500) Object.assign(detail, { shouldSwap: true, isError: false });
  else unreachable(detail.requestConfig.elt);
});
on("htmx:sendError", ({ detail }) => unreachable(detail.elt));
on("htmx:timeout", ({ detail }) => unreachable(detail.elt));
on("htmx:afterSwap", ({ detail }) => detail.target === sheet && showSheet());
on("entered", () => sheet.close());

/** A page that can go on alone cancels the event. @param {Element} source */
function unreachable(source) {
  if (source.dispatchEvent(new Event("unreachable", { bubbles: true, cancelable: true }))) {
    notify(UNREACHABLE);
  }
}
