// The words for what the phone works out. It repeats parts of wording/position.py and moves.py.
import { skunk } from "./position.js";

/** @typedef {import("./game.js").Snapshot} Snapshot */
/** @typedef {import("./match.js").Played} Played */

const ONE_DEAL_AWAY = 20;

/** @param {Snapshot} game @param {number} side */
export const sideName = ({ rules, players }, side) =>
  rules.sides[side].map((seat) => players[seat]).join(" & ");

/** @param {Snapshot} game @param {number} side @param {string} verb */
export const sideDoes = (game, side, verb) =>
  `${sideName(game, side)} ${verb}${game.rules.sides[side].length > 1 ? "" : "s"}`;

/** @param {Snapshot} game @param {number} side @param {number} points */
export const pegWords = (game, side, points) => `${sideDoes(game, side, "peg")} ${points}`;

/** @param {{ game: Snapshot, seat: number, place: number }} view */
export const handName = ({ game, seat, place }) =>
  `${game.players[seat]}’s ${place === game.rules.seats ? "crib" : "hand"}`;

/** The few words under a side's score. @param {Played} played @param {number} side */
export function toGo({ game: { rules }, now }, side) {
  if (side === now.winner) return "winner";
  if (now.ending) return ["", "skunked", "double skunked"][skunk(rules, now, side)];
  const [score] = now.pegs[side];
  const nearTheEnd = now.pegs.some(([front]) => rules.target - front <= ONE_DEAL_AWAY);
  const mark = rules.skunks.filter((hole) => hole > score).at(-1);
  if (mark && nearTheEnd && now.pegs.length === 2) return `${mark - score} to reach ${mark}`;
  return `${rules.target - score} to go`;
}

/** Such as "Game 3 · Ann leads 2–0 · first to 5". @param {Snapshot} game */
export function matchScore(game) {
  const { match, setup } = game;
  if (match.number === 1 && !setup.first_to) return "";
  const points = match.before.map((standing) => standing.points);
  const most = Math.max(...points);
  const leader = points.indexOf(most);
  const lead = leader === points.lastIndexOf(most) ? sideDoes(game, leader, "lead") : "level at";
  const score = points.sort((a, b) => b - a).join("–");
  return `Game ${match.number} · ${lead} ${score}${setup.first_to && ` · first to ${setup.first_to}`}`;
}
