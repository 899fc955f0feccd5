// The live scoreboard.
import { request } from "./live.js";
import { update } from "./scoreboard.js";
import { keepLive } from "./screen.js";

const page = /** @type {HTMLElement} */ (document.getElementById("watch"));
const sheet = /** @type {HTMLDialogElement} */ (document.getElementById("sheet"));
const showsHistory = () => sheet.open && sheet.querySelector(":scope > .deal");
let refreshes = 0;

/** Not through htmx, which would scroll to the top and fold the entries that are being read. */
async function refreshHistory() {
  const url = document.getElementById("history")?.getAttribute("hx-get");
  if (!url || !showsHistory()) return;
  const mine = ++refreshes;
  const reply = await request(url, { headers: { "HX-Request": "true" } }).catch(() => undefined);
  if (mine !== refreshes || !showsHistory()) return;
  if (!reply?.response.ok) return void setTimeout(refreshHistory, 2000);
  const callbacks = { beforeAttributeUpdated: (/** @type {string} */ name) => name !== "open" };
  Idiomorph.morph(sheet, reply.text, { morphStyle: "innerHTML", callbacks });
  htmx.process(sheet);
}

keepLive(page, (html) => {
  update(html);
  htmx.process(page);
  refreshHistory();
});
