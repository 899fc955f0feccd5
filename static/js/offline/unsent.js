// On any page but the table: sends what waits on this phone, and says so until it has gone.
import { reportRefused } from "../notice.js";
import { Outbox } from "../outbox.js";
import { html } from "./markup.js";
import { waitingGames } from "./saved.js";
import { openVersions } from "./sheets.js";

const banner = Object.assign(document.createElement("div"), { className: "unsent" });
banner.setAttribute("role", "status");
let sent = false;
let inUse = false;

const outbox = new Outbox({
  answered(_, { html, id, note }) {
    sent ||= Boolean(html || id);
    if (note) reportRefused(note, []);
  },
  refused: reportRefused,
  changed: draw,
});

function draw() {
  const games = waitingGames().length;
  const words = outbox.undecided.size
    ? html`Two phones kept score. <button class="key">Choose</button>`
    : html`${games === 1 ? "A game is" : `${games} games are`} saved on this phone, and not sent yet.
        ${outbox.trouble}`;
  banner.innerHTML = words.source;
  if (games) return banner.isConnected || document.body.prepend(banner);
  banner.remove();
  // A list of games was drawn before these taps arrived.
  if (sent && !inUse && document.querySelector(".games")) location.reload();
  sent = false;
}

banner.addEventListener("click", () => {
  const [game] = outbox.undecided.keys();
  if (game) openVersions(outbox, game);
});
document.addEventListener("input", () => (inUse = true));
addEventListener("online", () => outbox.retry());
addEventListener("storage", draw);
addEventListener("pageshow", () => outbox.retry());
draw();
outbox.send();
