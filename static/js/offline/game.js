// The table as this phone can tell it: what the server last confirmed, with the waiting taps on
// top. It repeats the Points half of table/scene.py and table/keys/. The server reads every key
// again, and tests/offline/test_game.py holds the two equal.
import * as position from "./position.js";
import { finishedShow, follows, showSoFar } from "./show-line.js";
import { handName, pegWords, sideName } from "./words.js";

/** @typedef {position.Position} Position */
/** The draft's fields about the show.
 * @typedef {{ deal: number, place: number, showing: boolean, opened: number, skipped: number,
 *   askAll: boolean }} Show */
/**
 * What the server confirmed. web/game/snapshot.py makes it.
 * @typedef {object} Snapshot
 * @property {string} id
 * @property {number} version
 * @property {number} started In seconds.
 * @property {string[]} players
 * @property {position.Rules} rules
 * @property {import("./match.js").Match} match
 * @property {Record<string, string>} setup The set-up form's fields for another game like it.
 * @property {Position[]} positions The latest few that Undo can reach, the present one last.
 * @property {number | null} [follows] The id of the position before the present one.
 * @property {string} dealing How to deal.
 * @property {string | null} next The next game of its match.
 * @property {string} draft
 * @property {number} declined The last score of a deal that the players said was not over.
 * @property {Show} show
 * @property {{ deal: number, hands: number[][] }} revealed By the play, for each place in the show.
 * @property {string[]} instant The keys that the server's own screen reads as this file does.
 * @property {{ after?: string }} [begun] It was begun on this phone, and the server has yet to hear.
 */
/** @typedef {{ game: Snapshot, version: number, positions: Position[], show: Show }} State */
/** @typedef {ReturnType<typeof sceneOf>} View */

const CLOSED = { showing: false, opened: 0, skipped: 0, askAll: false };
export const NEEDS_SERVER = "That needs the server. Until it is back, peg with the point keys.";

/** @param {Snapshot} game @param {{ key: string, withdrawn?: boolean }[]} taps */
export function viewOf(game, taps) {
  let view = sceneOf({ game, version: game.version, positions: game.positions, show: game.show });
  for (const { key, withdrawn } of taps) {
    const after = withdrawn ? view : pressed(view, key);
    if (typeof after !== "string") view = after;
  }
  return view;
}

/** @param {State} state */
function sceneOf({ game, version, positions, show }) {
  const { rules } = game;
  const now = positions[positions.length - 1];
  if (show.deal !== now.deal) show = { ...CLOSED, deal: now.deal, place: -1 };
  if (show.place !== now.nextShow && now.playOver && !now.ending && !show.showing) {
    show = { ...show, showing: true, opened: version + 1 };
  }
  const order = position.orderOf(rules, now.dealer);
  const { hands, place: expected } = showSoFar(now.scores, order, {
    first: Math.max(now.nextShow, show.skipped),
    opened: show.opened,
    least: show.askAll ? undefined : now.leastHand,
  });
  const atShow = show.showing && expected !== undefined;
  const allPegged = show.showing && !atShow;
  const place = atShow ? (expected ?? 0) : Math.min(now.nextShow, rules.seats);
  const end = atShow && hands.length ? now.scores.indexOf(hands[0]) : undefined;
  const finished =
    allPegged && hands.length ? hands : finishedShow(now.scores.slice(0, end), order);
  const justOpened = show.opened > version && !now.playOver;
  const pending = show.skipped > now.nextShow ? "skip" : justOpened ? "show" : "";
  return {
    ...{ game, version, positions, show: { ...show, place } },
    ...{ now, atShow, allPegged, place, hands, finished },
    seat: position.seatAt(rules, now.dealer, place),
    side: order[place],
    /** What Undo would take back before it reached the game. */
    pending: atShow && !now.ending ? pending : "",
  };
}

/** The view after a key, or the reason that the phone cannot tell or the key would be refused.
 * @param {View} view @param {string} key @returns {View | string} */
export function pressed(view, key) {
  const [name, ...details] = key.split(":");
  if (!Object.hasOwn(KEYS, name)) return NEEDS_SERVER;
  if (view.now.ending && name !== "undo")
    return "The game is over. Undo the last entry to carry on.";
  return KEYS[name](view, ...details.map(Number));
}

/** @type {Record<string, (view: View, ...details: number[]) => View | string>} */
const KEYS = {
  peg(view, side, points) {
    if (view.atShow && side === view.side) return hand(view, points);
    if (!view.game.rules.sides[side] || !(points >= 1 && points <= 29)) {
      return `A score must be from 1 to 29, not ${points}.`;
    }
    const score = { id: view.version + 1, side, points, place: null };
    const after = position.scored(view.game.rules, view.now, score);
    const undo = `+${points} ${sideName(view.game, side)}`;
    return entered(view, after, undo, pegWords(view.game, side, points));
  },

  total: hand,
  /** The hand's total, then its flush, nobs, starter and cards. */
  counted: (view, points, _flush, _nobs, starter) => hand(view, points, starter),

  show(view) {
    if (view.atShow) return view;
    const opened = withShow(view, opening(view));
    const notHands = opened.allPegged && opened.finished.at(-1)?.id === view.game.declined;
    return notHands ? withShow(opened, { askAll: true }) : opened;
  },

  back(view) {
    if (view.place > view.now.nextShow) return withShow(view, { ...opening(view), askAll: true });
    return withShow(view, closing(view));
  },

  "skip-hand"(view) {
    if (!view.atShow) return "That hand is already pegged.";
    if (view.place === view.game.rules.seats) return KEYS["pass-deal"](view);
    return withShow(view, { skipped: view.place + 1 });
  },

  next(view, deal) {
    if (deal !== view.now.deal) return "That deal has already passed.";
    if (view.now.justCounted) {
      const passed = `The crib passed the deal, so it is already ${view.game.players[view.now.dealer]}’s crib.`;
      return `${passed} To move it, tap Crib beside a name.`;
    }
    const carried = carriedOver(view);
    if (!carried.length) return KEYS["pass-deal"](view);
    if (!view.now.plain) return NEEDS_SERVER;
    return mended(view, position.passed(view.game.rules, view.now, carried));
  },

  /** Next deal, for when moving scores into the new deal would need the server. */
  "pass-deal"(view) {
    return entered(
      view,
      position.passed(view.game.rules, view.now),
      "next deal",
      "The deal passes",
    );
  },

  crib(view, side) {
    const { game, now, atShow, hands, finished } = view;
    const { rules } = game;
    const seats = rules.sides[side];
    const seat = seats.find((each) => each > now.dealer) ?? seats[0];
    if (seat === now.dealer) return view;
    const carried = carriedOver(view);
    if (!now.plain && (carried.length || !finished.length)) {
      return "With a hand or cards entered, moving the crib needs the server. Undo them, or pass the deal.";
    }
    let after = finished.length ? position.passed(rules, now, carried) : now;
    if (after.dealer === seat && !carried.length && !atShow) return KEYS["pass-deal"](view);
    if (after.dealer !== seat) after = position.dealtBy(rules, after, seat, atShow ? hands : []);
    if (atShow && follows(hands, position.orderOf(rules, seat))) {
      hands.forEach(({ id, points }, place) => {
        if (isTotal(rules, place, points)) after = position.recorded(rules, after, id, place);
      });
    }
    const show = { ...view.show, deal: now.deal + Number(finished.length > 0 && atShow) };
    return mended({ ...view, show }, after);
  },

  undo(view) {
    const { positions, version, pending, show } = view;
    if (pending === "skip") return withShow(view, { skipped: show.skipped - 1 });
    if (pending === "show") return withShow(view, closing(view));
    if (!view.now.id) return "There is nothing to undo.";
    if (positions.length < 2) return "Undoing any further needs the server.";
    return sceneOf({ ...view, version: version + 1, positions: positions.slice(0, -1) });
  },
};

/** @param {position.Rules} rules @param {number} place @param {number} points */
const isTotal = (rules, place, points) =>
  rules.totals[position.sizeAt(rules, place)].includes(points);

/** @param {View} view @param {number} points @param {number} [starter] */
function hand(view, points, starter = 0) {
  const { game, now, place, side, seat } = view;
  if (!view.atShow) return "That hand is already pegged.";
  if (!isTotal(game.rules, place, points)) {
    const advice = points === 19 ? "For a hand worth nothing, enter 0." : "Count it again.";
    return `No hand of ${position.sizeAt(game.rules, place)} cards makes ${points}. ${advice}`;
  }
  const cut = { ...now, starter: now.starter || starter };
  const after = position.scored(game.rules, cut, { id: view.version + 1, side, points, place });
  return entered(view, after, `+${points} ${game.players[seat]}`, `${handName(view)}: ${points}`);
}

/** The scores that have followed a show which was never passed. @param {View} view */
function carriedOver({ now, finished }) {
  const last = finished.at(-1);
  return last ? now.scores.slice(now.scores.indexOf(last) + 1) : [];
}

/** @param {View} view */
const closing = (view) => ({ ...CLOSED, place: view.now.nextShow });
/** @param {View} view */
const opening = (view) => ({ ...closing(view), showing: true, opened: view.version + 1 });
/** @param {View} view @param {Partial<Show>} change */
const withShow = (view, change) => sceneOf({ ...view, show: { ...view.show, ...change } });

/** @param {View} view @param {Position} after @param {string} undo @param {string} latest */
function entered(view, after, undo, latest) {
  const id = view.version + 1;
  const positions = [...view.positions, { ...after, id, undo, latest }];
  return sceneOf({ ...view, version: id, positions });
}

/** @param {View} view @param {Position} after */
function mended(view, after) {
  return entered(view, after, "crib", `It is now ${view.game.players[after.dealer]}’s crib`);
}
