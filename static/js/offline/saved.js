// What this phone keeps of its games. These names and fields are a stored format.
import { load, loadAll, save } from "../storage.js";

/** @typedef {import("./game.js").Snapshot} Snapshot */
/**
 * One press of a key, kept until the server has answered for it.
 * @typedef {object} Tap
 * @property {string} id
 * @property {number} order When it was made, in milliseconds. No two are the same.
 * @property {string} key
 * @property {string} label What to call it if it is refused.
 * @property {string} device
 * @property {number} version The game's version on the screen.
 * @property {number} read The version that had been on the screen for long enough to be read.
 * @property {boolean} behind Another tap was already waiting.
 * @property {string} [draft] The draft that it was first sent with.
 * @property {boolean} [drawn] The phone has drawn its effect, without waiting for the server.
 * @property {boolean} [withdrawn] It was given up, and is sent only in case it has arrived.
 * @property {{ choice: string, chosen_at: number }} [chosen] Which of two versions to keep.
 */

const MOST_POSITIONS = 41;

// crypto.randomUUID does not exist on plain http.
export const randomId = () =>
  [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("");

/** A game begun on this phone has an id of its own until the server gives it one. */
export const newLocalId = () => `new-${randomId()}`;
/** @param {string} game @returns {string} */
export const currentId = (game) => load(`moved:${game}`) ?? game;
/** @param {string} game */
export const isLocal = (game) => currentId(game).startsWith("new-");

/** @param {string} game @returns {Tap[]} */
export function tapsOf(game) {
  const taps = loadAll(`tap:${currentId(game)}:`).map(({ value }) => value);
  return taps.sort((a, b) => a.order - b.order);
}

/** @param {string} game @param {Tap} tap */
export const saveTap = (game, tap) => save(`tap:${currentId(game)}:${tap.id}`, tap);

/** @param {string} game @param {Tap[]} taps */
export function forgetTaps(game, taps) {
  for (const { id } of taps) save(`tap:${currentId(game)}:${id}`, undefined);
}

/** @param {string} game @returns {Snapshot | undefined} */
export const loadGame = (game) => load(`game:${currentId(game)}`);

/** A reply to a tap brings only what a tap can change, and only the latest position.
 * @param {Snapshot} snapshot */
export function saveGame(snapshot) {
  const earlier = loadGame(snapshot.id);
  if (!(earlier || snapshot.rules)) return;
  const known = earlier?.positions ?? [];
  const { positions: sent, follows } = snapshot;
  const end = sent.length > 1 ? 0 : known.findIndex(({ id }) => id === follows) + 1;
  const positions = [...known.slice(0, end), ...sent];
  save(`game:${snapshot.id}`, {
    ...earlier,
    ...snapshot,
    positions: positions.slice(-MOST_POSITIONS),
  });
}

/** @returns {Snapshot[]} */
export const savedGames = () => loadAll("game:").map(({ value }) => value);

/** @param {string} game */
export function forgetGame(game) {
  save(`game:${game}`, undefined);
  save(`draft:${game}`, undefined);
}

/** The next game of its match, if this phone has it. @param {Snapshot} game */
export function gameAfter({ id, next }) {
  const begunHere = savedGames().find(({ begun }) => begun?.after && currentId(begun.after) === id);
  return begunHere ?? (next ? loadGame(next) : undefined);
}

/** The games that have something only on this phone. */
export function waitingGames() {
  const withTaps = loadAll("tap:").map(({ name }) => name.split(":")[1]);
  const begun = loadAll("game:new-").map(({ value }) => value.id);
  return [...new Set([...withTaps, ...begun].map(currentId))].filter(
    (game) => isLocal(game) || tapsOf(game).length,
  );
}

/** Copies first and removes last, so that a page closed part-way loses nothing.
 * @param {Snapshot} snapshot @param {string} id */
export function moveGame(snapshot, id) {
  const taps = tapsOf(snapshot.id);
  saveGame({ ...snapshot, id, begun: undefined });
  const before = snapshot.begun?.after && loadGame(snapshot.begun.after);
  if (before) saveGame({ ...before, next: id });
  for (const tap of taps) saveTap(id, tap);
  save(`moved:${snapshot.id}`, id);
  for (const tap of taps) save(`tap:${snapshot.id}:${tap.id}`, undefined);
  forgetGame(snapshot.id);
}
