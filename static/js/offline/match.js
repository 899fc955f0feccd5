// A match's standings, and its next game. It repeats rules/match.py.
import { begin, sideOf, skunk } from "./position.js";

/** @typedef {{ wins: number, points: number, spread: number }} Standing */
/**
 * @typedef {object} Match
 * @property {number} number This game's place in it.
 * @property {number[]} scale Game points for a win, a skunk and a double skunk.
 * @property {Standing[]} before Each side's standing before this game.
 */
/** @typedef {import("./game.js").Snapshot} Snapshot */
/** @typedef {{ game: Snapshot, now: import("./position.js").Position }} Played */

/** With this game, if it has a winner. @param {Played} played @returns {Standing[]} */
export function standings({ game: { rules, match }, now }) {
  const { winner, pegs } = now;
  if (winner === null) return match.before;
  const margins = pegs.map(([score]) => Math.max(pegs[winner][0] - score, 0));
  const worst = Math.max(...pegs.map((_, side) => skunk(rules, now, side)));
  return match.before.map(({ wins, points, spread }, side) => {
    if (side !== winner) return { wins, points, spread: spread - margins[side] };
    const gained = margins.reduce((sum, margin) => sum + margin);
    return { wins: wins + 1, points: points + match.scale[worst], spread: spread + gained };
  });
}

/** @param {Played} played */
export function matchWinner(played) {
  const goal = Number(played.game.setup.first_to);
  const side = standings(played).findIndex(({ points }) => goal && points >= goal);
  return side < 0 ? undefined : side;
}

/** A game that begins on this phone.
 * @param {Snapshot} like @param {string} id @param {number} dealer @returns {Snapshot} */
export function newGame(like, id, dealer) {
  const before = like.rules.sides.map(() => ({ wins: 0, points: 0, spread: 0 }));
  return {
    ...like,
    id,
    version: 0,
    started: Date.now() / 1000,
    begun: {},
    instant: [],
    next: null,
    declined: 0,
    draft: '{"mode":"points","by":"total"}',
    match: { ...like.match, number: 1, before },
    positions: [begin(like.rules, dealer)],
    show: { deal: 1, place: 0, showing: false, opened: 0, skipped: 0, askAll: false },
    revealed: { deal: 1, hands: [] },
  };
}

/** After a match is won, this starts the next match. @param {Played} played @param {string} id */
export function rematch(played, id) {
  const { game } = played;
  const next = { ...newGame(game, id, nextFirstDealer(played)), begun: { after: game.id } };
  if (matchWinner(played) !== undefined) return next;
  const match = { ...game.match, number: game.match.number + 1, before: standings(played) };
  return { ...next, match };
}

/** @param {Played} played */
function nextFirstDealer({ game: { rules, setup, players }, now }) {
  const inTurn = players.map((_, n) => (now.firstDealer + n + 1) % rules.seats);
  if (setup.next_dealer !== "loser" || now.winner === null) return inTurn[0];
  /** @param {number} seat */
  const score = (seat) => now.pegs[sideOf(rules, seat)][0];
  const losers = inTurn.filter((seat) => sideOf(rules, seat) !== now.winner);
  return losers.sort((a, b) => score(a) - score(b))[0];
}
