// The table's page, opened with no server. It lays out the blank table of the game's format, and
// table.js draws the game on it.
import { showUnread } from "../notice.js";
import { newGame } from "./match.js";
import { screenOf } from "./requests.js";
import { currentId, loadGame, newLocalId, saveGame } from "./saved.js";
import "./stand-in.js";
import "./sheets.js";

const tables = /** @type {HTMLElement} */ (document.getElementById("tables"));

/** @param {{ layout?: string, target?: string }} setup */
const blankFor = ({ layout, target }) =>
  [...tables.querySelectorAll("template")].find(({ id }) => id === `${layout}-${target}`);

/** The home page hands over its form. @param {URLSearchParams} form */
function start(form) {
  const { name, dealer, drawn_for, ...setup } = Object.fromEntries(form);
  const blank = blankFor(setup);
  if (!blank) return undefined;
  const like = screenOf(blank.content).snapshot;
  const match = { ...like.match, scale: JSON.parse(tables.dataset.scales ?? "")[setup.scale] };
  const game = newGame(
    { ...like, setup, match, players: form.getAll("name") },
    newLocalId(),
    +dealer,
  );
  saveGame(game);
  return game;
}

const hash = location.hash.slice(1);
const kept = location.pathname === "/offline/table";
const game = hash.includes("=")
  ? start(new URLSearchParams(hash))
  : loadGame(kept ? hash : (location.pathname.split("/").at(-1) ?? ""));
const blank = game && blankFor(game.setup);

if (game && blank) {
  if (kept) history.replaceState(null, "", `#${game.id}`);
  if (game.players.length === 2) document.title = `${game.players.join(" v ")} · Cribbage`;
  tables.outerHTML = blank.innerHTML.replaceAll(tables.dataset.blank ?? "", currentId(game.id));
  showUnread(); // Its place is on the board, which was not there until now.
  import("../table.js");
} else {
  tables.hidden = false;
}
addEventListener("hashchange", () => location.reload());
