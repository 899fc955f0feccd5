// Peg arithmetic: how a score or a new deal changes a position. It repeats part of rules/game.py.

/** @typedef {import("./show-line.js").Score} Score */
/**
 * @typedef {object} Rules
 * @property {number[][]} sides Each side's seats.
 * @property {number} seats
 * @property {number} target
 * @property {number} headStart
 * @property {number} handSize
 * @property {number[]} skunks The first safe hole for a skunk, and then for a double skunk.
 * @property {Record<number, number[]>} totals What a hand can make, by the cards held.
 */
/**
 * @typedef {object} Position
 * @property {number} id The last entry that led to it.
 * @property {number[][]} pegs Each side's front and back peg.
 * @property {number} deal
 * @property {number} dealer
 * @property {number} firstDealer
 * @property {Score[]} scores This deal's.
 * @property {number} nextShow
 * @property {boolean} playOver
 * @property {number} leastHand The smallest plain score that is taken for a hand in this deal.
 * @property {boolean} plain This deal holds only plain scores, so its dealer affects none of them.
 * @property {boolean} justCounted The crib passed the deal, and nothing has been entered since.
 * @property {number} starter Its rank, or 0.
 * @property {string | null} ending
 * @property {number | null} winner
 * @property {string} undo What the Undo key would take back.
 * @property {string} latest What last happened.
 */

const NEW_DEAL = {
  scores: [],
  nextShow: 0,
  playOver: false,
  leastHand: 4,
  plain: true,
  justCounted: false,
  starter: 0,
};

/** @param {Rules} rules @param {number} seat */
export const sideOf = (rules, seat) => seat % rules.sides.length;

/** @param {Rules} rules @param {number} dealer @param {number} place The crib's is the last. */
export const seatAt = (rules, dealer, place) =>
  place === rules.seats ? dealer : (dealer + 1 + place) % rules.seats;

/** The side that counts at each place in the show. @param {Rules} rules @param {number} dealer */
export const orderOf = (rules, dealer) =>
  Array.from({ length: rules.seats + 1 }, (_, place) =>
    sideOf(rules, seatAt(rules, dealer, place)),
  );

/** @param {Rules} rules @param {number} place */
export const sizeAt = (rules, place) => (place === rules.seats ? 4 : rules.handSize);

/** @param {Rules} rules @param {number} dealer @returns {Position} */
export function begin(rules, dealer) {
  const pone = sideOf(rules, dealer + 1);
  const pegs = rules.sides.map((_, side) => [side === pone ? rules.headStart : 0, 0]);
  const unplayed = { id: 0, ending: null, winner: null, undo: "", latest: "" };
  return { ...NEW_DEAL, ...unplayed, pegs, deal: 1, dealer, firstDealer: dealer };
}

/** @param {Rules} rules @param {Position} before @param {Score} score @returns {Position} */
export function scored(rules, before, score) {
  const { side, points, place } = score;
  const pegs = before.pegs.map(([front, back], each) =>
    each === side && points ? [Math.min(front + points, rules.target), front] : [front, back],
  );
  const won = pegs[side][0] === rules.target && { ending: "won", winner: side };
  const after = { ...before, ...won, pegs, justCounted: false, scores: [...before.scores, score] };
  return place === null ? after : recorded(rules, after, score.id, place);
}

/** Takes a score for the hand at that place. The crib passes the deal.
 * @param {Rules} rules @param {Position} before @param {number} id @param {number} place */
export function recorded(rules, before, id, place) {
  if (place === rules.seats && !before.ending)
    return { ...passed(rules, before), justCounted: true };
  const scores = before.scores.map((score) => (score.id === id ? { ...score, place } : score));
  return { ...before, scores, nextShow: place + 1, playOver: true, plain: false };
}

/** @param {Rules} rules @param {Position} before @param {Score[]} [carried] Into the new deal.
 * @returns {Position} */
export function passed(rules, before, carried = []) {
  const dealer = (before.dealer + 1) % rules.seats;
  return { ...before, ...NEW_DEAL, scores: carried, deal: before.deal + 1, dealer };
}

/** For a plain deal. A head start goes with the deal, unless scores came before the change.
 * @param {Rules} rules @param {Position} before @param {number} dealer
 * @param {Score[]} later The scores that the change goes in front of.
 * @returns {Position} */
export function dealtBy(rules, before, dealer, later) {
  if (before.deal > 1) return { ...before, dealer, justCounted: false };
  if (before.scores[0] !== later[0]) return { ...before, dealer, firstDealer: dealer };
  return before.scores.reduce((at, score) => scored(rules, at, score), begin(rules, dealer));
}

/** 0, 1 for a skunk or 2 for a double skunk.
 * @param {Rules} rules @param {Position} position @param {number} side */
export function skunk(rules, { ending, pegs }, side) {
  return ending === "won" ? rules.skunks.filter((hole) => pegs[side][0] < hole).length : 0;
}
