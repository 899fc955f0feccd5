// Importing this adds the styles that only a phone without its server needs.
const href = new URL("../../css/offline.css", import.meta.url).href;
if (![...document.styleSheets].some((styles) => styles.href === href)) {
  document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
}
