// Which hands of a deal are pegged, and whether it looks over. It repeats table/show_line.py, which
// gives the reasons, so that the line above the pads need not wait for the server.

/** An id, a side, points and, for a recorded hand, its place in the show.
 * @typedef {{ id: number, side: number, points: number, place: number | null }} Score */

const LIKELY_HAND = 4;
const LIKELY_SHOW = 10;
const LIKELY_WHOLE_SHOW = 8;

/** @param {Score} score */
const mayBeAHand = ({ place, points }) => place !== null || points > 1;

/** @param {Score[]} scores @param {number[]} order
 * @param {{ first: number, opened: number, least?: number }} show */
export function showSoFar(scores, order, { first, opened, least }) {
  let start = scores.findIndex(({ id, place }) => place !== null || (opened && opened <= id));
  if (start < 0) start = scores.length;
  if (least) start -= handsAtEnd(scores.slice(0, start), order, least);
  const hands = scores
    .slice(start)
    .filter((score) => mayBeAHand(score) && (least || score.place !== null || score.id >= opened));
  let left = [...order.keys()];
  for (const { side, place } of hands) {
    const own = left.find((each) => order[each] === side);
    left = left.filter((each) => (place === null ? each !== own : each > place));
  }
  return { hands, place: left.find((place) => place >= first) };
}

/** @param {Score[]} hands @param {number[]} order */
export function follows(hands, order) {
  return hands.every(({ side, points }, n) => n < order.length && (side === order[n] || !points));
}

/** @param {Score[]} scores @param {number[]} order @returns {Score[]} */
export function finishedShow(scores, order) {
  let found = scores.slice(0, 0);
  for (let start = 0; start < scores.length; ) {
    const places = placesOf(scores.slice(start), order);
    const run = scores.slice(start, start + places.length);
    const needed = run.length === order.length ? LIKELY_WHOLE_SHOW : LIKELY_SHOW;
    const lastPlace = order.length - (start + run.length < scores.length ? 2 : 1);
    const total = run.reduce((sum, { points }) => sum + points, 0);
    const ends = run.length > 1 && places[run.length - 1] >= lastPlace;
    const whole = ends && total >= needed && run.some(({ points }) => points >= LIKELY_HAND);
    if (whole) found = run;
    start += whole ? run.length : 1;
  }
  return found;
}

/** @param {Score[]} scores @param {number[]} order @param {number} least */
function handsAtEnd(scores, order, least) {
  for (let count = Math.min(scores.length, order.length); count; count--) {
    const last = scores.slice(-count);
    if (placesOf(last, order).length === count && last.some((s) => s.points >= least)) return count;
  }
  return 0;
}

/** @param {Score[]} scores @param {number[]} order */
function placesOf(scores, order) {
  /** @type {number[]} */
  const places = [];
  for (const score of scores) {
    const place = order.indexOf(score.side, (places.at(-1) ?? -1) + 1);
    if (!mayBeAHand(score) || place < 0) break;
    places.push(place);
  }
  return places;
}
