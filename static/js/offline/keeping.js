// Once the home page, the table or a tool is usable, fetches what it needs to go on with no server.
// Over https a service worker keeps it. On plain http there is only the browser's own cache.
import { load, save } from "../storage.js";
import "./ending.js";
import "./fallbacks.js";
import { forgetGame, loadGame, savedGames, saveGame, waitingGames } from "./saved.js";

/** @typedef {import("./game.js").Snapshot} Snapshot */

/** @param {Snapshot} game */
function isNews({ id, version }) {
  const known = loadGame(id);
  return known?.version !== version;
}

/** @param {Snapshot[]} unfinished */
function keepGames(unfinished) {
  // Waiting taps were made on top of the saved game, so that must stay as it is.
  const inUse = [...waitingGames(), document.getElementById("table")?.dataset.game];
  for (const { id } of savedGames()) {
    if (!inUse.includes(id) && !unfinished.some((game) => game.id === id)) forgetGame(id);
  }
  for (const game of unfinished) {
    if (!inUse.includes(game.id) && isNews(game)) saveGame(game);
  }
}

async function keep() {
  navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
  const { version, files, pages, games, usual, display } = await (
    await fetch("/offline/kit")
  ).json();
  keepGames(games);
  save("usual", usual);
  save("display", display);
  if (navigator.serviceWorker || load("kit") === version) return;
  for (const url of files) await (await fetch(url)).blob();
  for (const url of Object.values(pages)) await (await fetch(url, { cache: "reload" })).blob();
  save("kit", version);
}

// The next page tries again.
keep().catch(() => {});
