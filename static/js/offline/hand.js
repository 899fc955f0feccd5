// A hand being entered by its ranks, for the counter that works with no server.
import { breakdown, possibilities, toggleFlush, toggleNobs } from "./count.js";

/**
 * @typedef {object} Hand
 * @property {number[]} cards The held ranks and then the starter's, with 0 for each not yet given.
 * @property {boolean} crib
 * @property {number} chosen The place that the next rank goes to, or past the end for none.
 * @property {number[]} filled The places in the order that they were given, for Back.
 * @property {import("./count.js").Suited} wanted What the flush and nobs keys last asked for.
 */

const NEITHER = { flush: 0, nobs: false };

/** @param {number[]} cards @param {boolean} crib @param {number} [chosen] @returns {Hand} */
export function newHand(cards, crib, chosen = firstEmpty(cards)) {
  return { cards, crib, chosen, filled: [], wanted: NEITHER };
}

/** @param {number[]} cards */
const firstEmpty = (cards) => [...cards, 0].indexOf(0);

/** Nothing until every card is given. @param {Hand} hand */
export function countOf({ cards, crib, wanted }) {
  if (cards.includes(0)) return undefined;
  const [held, starter] = [cards.slice(0, -1), cards[cards.length - 1]];
  // A crib's flush needs the starter too.
  const ways = possibilities(held, starter).filter((way) => !(crib && way.flush === held.length));
  const alike = ways.filter((way) => way.flush === wanted.flush);
  const suited = alike.find((way) => way.nobs === wanted.nobs) ?? alike[0] ?? ways[0];
  return { held, starter, ways, suited, lines: breakdown(held, starter, suited, crib) };
}

/** Whether the pack has no more of a rank. @param {Hand} hand @param {number} rank */
export function isUsedUp({ cards, chosen }, rank) {
  return cards.filter((each, place) => each === rank && place !== chosen).length === 4;
}

/** The hand after a key. One that the cards rule out changes nothing.
 * @param {Hand} hand @param {string} key @returns {Hand} */
export function pressed(hand, key) {
  const [name, detail] = key.split(":");
  const { cards, crib, chosen, filled } = hand;
  const number = Number(detail);
  const count = countOf(hand);
  /** @param {number} place @param {number} rank */
  const withCard = (place, rank) => cards.map((old, n) => (n === place ? rank : old));
  /** @param {number} held */
  const resized = (held) => [...[...cards.slice(0, -1), 0].slice(0, held), cards[cards.length - 1]];

  if (name === "rank" && chosen < cards.length && !isUsedUp(hand, number)) {
    const next = withCard(chosen, number);
    const order = [...filled.filter((place) => place !== chosen), chosen];
    return { ...hand, cards: next, chosen: firstEmpty(next), filled: order };
  }
  if (name === "slot") return { ...hand, chosen: number === chosen ? firstEmpty(cards) : number };
  if (name === "back") {
    const last = filled.at(-1) ?? cards.map(Boolean).lastIndexOf(true);
    if (last < 0) return hand;
    return { ...newHand(withCard(last, 0), crib, last), filled: filled.slice(0, -1) };
  }
  // A crib switch left on would quietly cost the next hand its flush.
  if (name === "clear") return newHand(Array(cards.length).fill(0), false);
  if (name === "crib") {
    return cards.length === 5 ? { ...hand, crib: !crib } : newHand(resized(4), true);
  }
  if (name === "three") return newHand(resized(cards.length === 5 ? 3 : 4), false);
  if (!count) return hand;
  const { ways, suited, held } = count;
  if (name === "nobs") return { ...hand, wanted: toggleNobs(ways, suited) ?? suited };
  if (name !== "flush") return hand;
  return { ...hand, wanted: toggleFlush(ways, suited, number, held.length) ?? suited };
}
