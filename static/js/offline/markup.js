// Builds markup in which every value is text, unless it is itself markup.

class Markup {
  /** @param {string} source */
  constructor(source) {
    this.source = source;
  }
}

/** @param {unknown} value @returns {string} */
function sourceOf(value) {
  if (value instanceof Markup) return value.source;
  if (Array.isArray(value)) return value.map(sourceOf).join("");
  return String(value ?? "").replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** @param {TemplateStringsArray} parts @param {unknown[]} values */
export function html(parts, ...values) {
  return new Markup(parts.map((part, index) => part + sourceOf(values[index])).join(""));
}
