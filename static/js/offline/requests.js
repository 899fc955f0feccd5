// What a phone sends, and how to read the replies.
import { request } from "../live.js";

/** @typedef {import("./saved.js").Tap} Tap */
/**
 * A reply that is none of these came from a proxy or a Wi-Fi portal, or never came.
 * @typedef {object} Reply
 * @property {string} [html] The table's parts as they now stand.
 * @property {string} [onward] The address of the next game.
 * @property {Record<string, string>} [refused] The reason for each tap of a batch not entered.
 * @property {string} [versions] The sheet that asks which of two versions to keep.
 * @property {string} [id] The id of a game that was begun on this phone.
 * @property {string} [note]
 * @property {{ code: string, message: string }} [error]
 * @property {number} [status]
 */

/** @param {string} url @param {URLSearchParams | Blob} body @returns {Promise<Reply>} */
async function post(url, body) {
  try {
    const headers = { Accept: "application/json" };
    const { response, text } = await request(url, { method: "POST", body, headers });
    const where = response.headers.get("X-Table");
    if (where) return where === "here" ? { html: text } : { onward: where };
    const reply = JSON.parse(text);
    return reply.error?.code || response.headers.has("X-Offline")
      ? { ...reply, status: response.status }
      : {};
  } catch {
    return {};
  }
}

/** @param {string} game @param {string} draft */
export function postLook(game, draft) {
  return post(`/table/${game}/tap`, new URLSearchParams({ key: "look", draft }));
}

/** The server reads the key against the draft. @param {string} game @param {Tap} tap
 * @param {string} draft @param {number} version */
export function postTap(game, { id, key, device }, draft, version) {
  const fields = { key, draft, request_id: id, version: String(version), device };
  return post(`/table/${game}/tap`, new URLSearchParams(fields));
}

/** Taps that waited, with the table that the first was made on.
 * @param {string} game @param {Tap[]} taps @param {string} draft @param {number} version */
export function postBatch(game, taps, draft, version) {
  const body = JSON.stringify({
    version,
    draft,
    taps: taps.map(({ id, device, order, key, withdrawn }) => {
      return { id, device, age: Date.now() - order, key: withdrawn ? "" : key };
    }),
    ...taps.at(-1)?.chosen,
  });
  return post(`/table/${game}/waiting`, new Blob([body], { type: "application/json" }));
}

/** @param {import("./game.js").Snapshot} game @param {string} [after] The game before it. */
export function postGame({ id, players, positions, setup, started }, after) {
  const age = String(Math.round(Date.now() - started * 1000));
  const body = new URLSearchParams({ ...setup, dealer: `${positions[0].dealer}`, origin: id, age });
  for (const name of players) body.append("name", name);
  if (after) body.set("after", after);
  return post("/offline/games", body);
}

/** What the outbox needs from a table's parts. @param {string} html */
export function readScreen(html) {
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  return screenOf(template.content);
}

/** @param {ParentNode} parts @returns {import("../outbox.js").Screen} */
export function screenOf(parts) {
  const {
    draft = "{}",
    refusal,
    stamp,
  } = /** @type {HTMLElement} */ (parts.querySelector("#panel")).dataset;
  return {
    draft,
    refusal,
    stamp,
    snapshot: JSON.parse(parts.querySelector("#snapshot")?.textContent ?? ""),
  };
}
