// The live scoreboard.
import { stayAwake } from "./awake.js";
import { follow, showLiveness } from "./live.js";
import { update } from "./scoreboard.js";

const page = document.getElementById("watch");
const keepAwake = stayAwake(page.dataset.silence);

follow(
  page.dataset.stream,
  (html) => {
    update(html);
    htmx.process(page);
    keepAwake();
  },
  showLiveness(page),
);
