// The end of a game: its result, with the markup of templates/game/, and its rematch. The table
// fetches this late, or as soon as one score could win.
import { html } from "./markup.js";
import { matchWinner, standings } from "./match.js";
import { skunk } from "./position.js";
import { sideDoes, sideName } from "./words.js";

export { rematch } from "./match.js";

/** @typedef {import("./game.js").View} View */

/** The server adds the race's chart. @param {View} view */
export function result(view) {
  const { headline, detail, stamp } = outcome(view);
  const matchWon = matchWinner(view) !== undefined;
  return html`<div class="result paper${view.now.winner === null ? "" : ` s${view.now.winner}`}">
      <h2><bdi>${headline}${matchWon ? " the match" : ""}</bdi></h2>
      <p>${detail}${stamp && html` <strong class="stamp">${stamp}!</strong>`}</p>
      ${standingsTable(view)}
    </div>
    <div class="row">
      <a class="key" href="/games/${view.game.id}">The story</a>
      <button id="rematch" class="key go big" data-key="rematch"
        data-once>${matchWon ? "New match" : "Rematch"}</button>
    </div>`;
}

/** @param {View} view */
function standingsTable(view) {
  const { scale, first_to: goal } = view.game.setup;
  const winner = matchWinner(view);
  const title = winner !== undefined ? "Match won" : goal ? `First to ${goal}` : "Match";
  const rows = standings(view).map(
    ({ wins, points, spread }, side) => html`<tr class="s${side}">
      <th scope="row">
        <span><i class="mark"></i><bdi>${sideName(view.game, side)}</bdi> ${side === winner ? "★" : ""}</span>
      </th>
      <td>${wins}</td>${scale === "games" ? "" : html`<td>${points}</td>`}
      <td>${spread < 0 ? "−" : "+"}${Math.abs(spread).toLocaleString("en")}</td>
    </tr>`,
  );
  const titles = [title, "Games", ...(scale === "games" ? [] : ["Points"]), "Spread"];
  return html`<table class="standings">
    <thead><tr>${titles.map((each) => html`<th scope="col">${each}</th>`)}</tr></thead>
    <tbody>${rows}</tbody>
  </table>`;
}

/** @param {View} view */
function outcome({ game, now }) {
  const scores = now.pegs.map(([score]) => score).sort((a, b) => b - a);
  if (now.winner === null) {
    return { headline: "Game abandoned", detail: `It stood at ${scores.join(" to ")}`, stamp: "" };
  }
  const [top, ...others] = scores;
  const listed = others.join(", ").replace(/, (\d+)$/, " and $1");
  const worst = Math.max(...scores.map((_, side) => skunk(game.rules, now, side)));
  return {
    headline: sideDoes(game, now.winner, "win"),
    detail: now.ending === "conceded" ? "The game was conceded" : `${top} to ${listed}`,
    stamp: ["", "Skunk", "Double skunk"][worst],
  };
}
