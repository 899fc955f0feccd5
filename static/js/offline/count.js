// The count of one hand, by ranks. It repeats rules/show.py, rules/suits.py, table/toggles.py and
// wording/show.py, and tests/offline/test_count.py holds it equal to them for every hand.

/** @typedef {{ flush: number, nobs: boolean }} Suited */
/** @typedef {{ kind: string, name: string, groups: number[][], points: number }} Call */
/** @typedef {Call & { total: number, label: string, spreads: number[][] }} Line */

export const JACK = 11;
export const LABELS = ["", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const PAIRS = ["", "", "a pair", "a pair royal", "a double pair royal"];
const RUNS = ["", "a run", "a double run", "a triple run", "a double-double run"];
const SPELT_OUT = new Map([
  ["a double run", "two runs and a pair"],
  ["a triple run", "three runs and a pair royal"],
  ["a double-double run", "four runs and two pairs"],
]);
const WORDS = `nothing one two three four five six seven eight nine ten eleven twelve thirteen
  fourteen fifteen sixteen seventeen eighteen nineteen twenty`.split(/\s+/);

/** @param {number} n */
const inWords = (n) => WORDS[n] ?? `twenty-${WORDS[n - 20]}`;
/** @param {string} words */
const opening = (words) => words[0].toUpperCase() + words.slice(1);
/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
/** @param {number[][]} sets */
const pairPoints = (sets) => sum(sets.map((set) => set.length * (set.length - 1)));

/**
 * Every way that the suits could turn out, the lowest scoring first.
 * @param {number[]} hand @param {number} starter
 * @returns {Suited[]}
 */
export function possibilities(hand, starter) {
  const jacks = hand.filter((rank) => rank === JACK).length;
  const distinct = new Set(hand).size === hand.length;
  const ways = [];
  if (jacks < 4) ways.push({ flush: 0, nobs: false });
  if (jacks && starter !== JACK) ways.push({ flush: 0, nobs: true });
  if (distinct) ways.push({ flush: hand.length, nobs: false });
  if (distinct && !hand.includes(starter)) ways.push({ flush: hand.length + 1, nobs: jacks > 0 });
  return ways;
}

/**
 * Switches a flush of `size` on or off. Undefined if the cards rule that out.
 * @param {Suited[]} ways @param {Suited} now @param {number} size @param {number} held
 */
export function toggleFlush(ways, now, size, held) {
  // A jack of the starter's suit in a flush means that the starter is in it too.
  const whole = ways.find((way) => way.flush > held && way.nobs);
  if (size === held && !now.flush && now.nobs && whole) return whole;
  const flush = size === now.flush ? 0 : size;
  // Nobs that came with a flush of every card goes with it.
  const nobs = now.nobs && now.flush <= held;
  const wanted = ways.filter((way) => way.flush === flush);
  return wanted.find((way) => way.nobs === nobs) ?? wanted.at(0);
}

/**
 * Switches nobs on or off, keeping as much of the flush as the cards allow.
 * @param {Suited[]} ways @param {Suited} now
 */
export function toggleNobs(ways, now) {
  const wanted = ways.filter((way) => way.nobs !== now.nobs);
  return (
    wanted.find((way) => way.flush === now.flush) ??
    wanted.find((way) => way.flush > 0 === now.flush > 0) ??
    wanted.at(0)
  );
}

/**
 * A row for each kind that scores, in the order that it is called.
 * @param {number[]} hand @param {number} starter @param {Suited} suited @param {boolean} crib
 * @returns {Line[]}
 */
export function breakdown(hand, starter, { flush, nobs }, crib) {
  const cards = [...hand, starter];
  const calls = byRank([...cards].sort((a, b) => a - b));
  if (flush === 5 || !crib) {
    const name = `a flush of ${inWords(flush)}`;
    calls.push({ kind: "flush", name, groups: [cards.slice(0, flush)], points: flush });
  }
  calls.push({ kind: "nobs", name: "nobs", groups: [[JACK]], points: Number(nobs) });
  let total = 0;
  return calls
    .filter(({ points }) => points)
    .map((call) => {
      total += call.points;
      return { ...call, total, label: labelOf(call), spreads: spreadsOf(call, cards) };
    });
}

/** @param {Line[]} lines */
export const pointsOf = (lines) => lines.at(-1)?.total ?? 0;

/**
 * Such as "Fifteen two, fifteen four, and a double run of three is twelve."
 * @param {Line[]} lines
 */
export function sentence(lines) {
  if (!lines.length) return "Nineteen: nothing to peg.";
  const calls = lines.flatMap(({ kind, name, groups, total }, index) => {
    if (kind === "fifteen") return groups.map((_, n) => `fifteen ${inWords(2 * n + 2)}`);
    const and = index && index === lines.length - 1 ? "and " : "";
    return `${and}${name} ${index ? "is" : "for"} ${inWords(total)}`;
  });
  return `${opening(calls.join(", "))}.`;
}

/** @param {Call} call */
function labelOf({ kind, name, groups, points }) {
  if (kind !== "fifteen")
    return `${opening(SPELT_OUT.get(name.split(" of ")[0]) ?? name)} for ${points}`;
  return `Fifteen ${groups.map((_, n) => 2 * n + 2).join(", ")}`;
}

/**
 * Each combination, with 0 in the place of each card of the same rank that it leaves out.
 * @param {Call} call @param {number[]} cards
 */
function spreadsOf({ kind, groups }, cards) {
  if (kind === "flush" || kind === "nobs") return groups;
  return groups.map((group, n) => {
    const alike = cards.filter((rank) => group.includes(rank)).sort((a, b) => a - b);
    const ways = pickings(alike).filter((way) => `${way.filter(Boolean)}` === `${group}`);
    return ways[groups.slice(0, n).filter((earlier) => `${earlier}` === `${group}`).length];
  });
}

/** Every way to keep some of these and put 0 for the rest, those that keep the first ones first.
 * @param {number[]} ranks @returns {number[][]} */
function pickings([first, ...rest]) {
  if (!first) return [[]];
  const endings = pickings(rest);
  return [first, 0].flatMap((kept) => endings.map((ending) => [kept, ...ending]));
}

/**
 * Fifteens, pairs and runs. A pair that doubles a run is called with that run.
 * @param {number[]} ranks In order.
 * @returns {Call[]}
 */
function byRank(ranks) {
  const made = fifteens(ranks);
  const runs = longestRuns(ranks);
  const run = runs[0] ?? [];
  const sets = [...new Set(ranks)]
    .map((rank) => ranks.filter((each) => each === rank))
    .filter((set) => set.length > 1);
  const doubling = sets.filter(([rank]) => run.includes(rank));
  const pairs = sets.filter(([rank]) => !run.includes(rank));
  const names = pairs.map((set) => PAIRS[set.length]).join(" and ");
  return [
    { kind: "fifteen", name: "fifteens", groups: made, points: 2 * made.length },
    {
      kind: "pair",
      name: names === "a pair and a pair" ? "two pairs" : names,
      groups: pairs,
      points: pairPoints(pairs),
    },
    {
      kind: "run",
      name: `${RUNS[runs.length]} of ${inWords(run.length)}`,
      groups: [...runs, ...doubling],
      points: runs.length * run.length + pairPoints(doubling),
    },
  ];
}

/** @param {number[]} ranks */
const subsets = (ranks) => pickings(ranks).map((way) => way.filter(Boolean));

/** The smallest sets first, and then the lowest. @param {number[]} ranks */
function fifteens(ranks) {
  return subsets(ranks)
    .filter((set) => sum(set.map((rank) => Math.min(rank, 10))) === 15)
    .sort((a, b) => a.length - b.length || (a.map((rank, n) => rank - b[n]).find(Boolean) ?? 0));
}

/** @param {number[]} ranks */
function longestRuns(ranks) {
  const runs = subsets(ranks).filter((set) => set.every((rank, n) => rank === set[0] + n));
  const longest = Math.max(3, ...runs.map((run) => run.length));
  return runs.filter((run) => run.length === longest);
}
