// The live scoreboard.
import { update } from "./scoreboard.js";
import { keepLive } from "./screen.js";

const page = /** @type {HTMLElement} */ (document.getElementById("watch"));

keepLive(page, (html) => {
  update(html);
  htmx.process(page);
});
