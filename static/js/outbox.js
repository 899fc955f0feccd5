// Sends whatever waits on this phone, in order, until the server gives a definite answer. The
// server ignores an id that it has seen, so sending again is always safe.
//
// A tap just made goes alone. Taps that have waited go together, each with the time it was made.
import { viewOf } from "./offline/game.js";
import { postBatch, postGame, postLook, postTap, readScreen } from "./offline/requests.js";
import * as saved from "./offline/saved.js";
import { load, save } from "./storage.js";

/** @typedef {import("./offline/saved.js").Tap} Tap */
/** @typedef {import("./offline/requests.js").Reply} Reply */
/** @typedef {{ game: string, post(): Promise<Reply>, taps: Tap[], batch?: boolean }} Job */
/** @typedef {{ draft: string, refusal?: string, stamp?: string, snapshot: saved.Snapshot }} Screen */
/**
 * @typedef {object} Listener
 * @property {(game: string, reply: Reply, taps: Tap[]) => void} answered
 * @property {(reason: string, lost: Tap[], others: boolean, hold?: boolean) => void}
 *   refused With `others`, more taps were waiting. With `hold`, it must stay until read.
 * @property {() => void} changed
 */

const RETRY_MS = [300, 1000, 2000];
const PATIENCE_MS = 3000;
/** The server takes 64 KB at a time. */
const MOST_IN_A_BATCH = 300;
const MOST_FAULTS = 3;
export const RESTORED = "The server has gone back to an earlier score.";

/** @param {Tap} tap */
export const isPeg = (tap) => tap.key.startsWith("peg:");

/** @param {saved.Snapshot} game @param {Tap[]} [taps] */
const scoresOf = (game, taps = []) => viewOf(game, taps).now.pegs.map(([score]) => score);

/** For players to put the score back by. @param {saved.Snapshot} game @param {Tap[]} [taps] */
export const phoneHad = (game, taps) => ` This phone had ${scoresOf(game, taps).join("–")}.`;

export class Outbox {
  reachable = true;
  /** What the server said when it last put a request off. */
  trouble = "";
  /** Games whose taps wait for the players to choose, with the sheet that asks them.
   * @type {Map<string, string>} */
  undecided = new Map();
  /** Games whose taps the server keeps failing on. They wait for the next page. */
  #stuck = new Set();
  /** Taps made on this page since the server was last out of reach. */
  #fresh = new Set();
  /** @type {Map<string, string>} */
  #drafts = new Map();
  /** @type {{ game: string, needed(): boolean } | undefined} */
  #look;
  #sending = false;
  #wake = () => {};
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /** Whether only the phone knows how this game stands. @param {string} game */
  isAlone(game) {
    const id = saved.currentId(game);
    return !this.reachable || saved.isLocal(id) || this.undecided.has(id) || this.#stuck.has(id);
  }

  /** @param {string} game @returns {string} */
  draft(game) {
    return this.#drafts.get(game) ?? load(`draft:${game}`) ?? "{}";
  }

  /** @param {string} game @param {string} draft */
  setDraft(game, draft) {
    this.#drafts.set(game, draft);
    save(`draft:${game}`, draft);
  }

  /** @param {string} game @param {Omit<Tap, "id" | "order" | "behind">} fields */
  add(game, fields) {
    const last = saved.tapsOf(game).at(-1);
    const order = Math.max(Date.now(), (last?.order ?? 0) + 1);
    const tap = { ...fields, id: saved.randomId(), order, behind: Boolean(last) };
    if (!this.isAlone(game) && !tap.key.startsWith("counted:")) this.#fresh.add(tap.id);
    saved.saveTap(game, tap);
    this.#listener.changed();
    this.send();
  }

  /** Gives up the taps that only the server could have read, and returns them. One may have
   * arrived, so each is still sent, for the server to take back.
   * @param {string} game */
  withdraw(game) {
    const unread = saved.tapsOf(game).filter((tap) => !tap.drawn && !isPeg(tap));
    for (const tap of unread) {
      this.#fresh.delete(tap.id);
      saved.saveTap(game, { ...tap, drawn: true, withdrawn: true });
    }
    return unread;
  }

  /** Answers the question of two versions. With no answer, asks it afresh.
   * @param {string} game @param {Tap["chosen"]} [chosen] */
  choose(game, chosen) {
    const last = this.#batchOf(saved.tapsOf(game)).at(-1);
    if (last) saved.saveTap(game, { ...last, chosen });
    this.undecided.delete(game);
    return this.send();
  }

  /** Asks for a table's screen afresh, once its taps have gone, if that is still `needed`.
   * @param {string} game @param {() => boolean} [needed] */
  look(game, needed = () => true) {
    const earlier = this.#look?.game === game ? this.#look.needed : () => false;
    this.#look = { game, needed: () => needed() || earlier() };
    return this.retry();
  }

  /** Sends without waiting out a pause. */
  retry() {
    this.#wake();
    return this.send();
  }

  async send() {
    if (this.#sending) return;
    this.#sending = true;
    try {
      let failures = 0;
      let faults = 0;
      for (let job = this.#nextJob(); job; job = this.#nextJob()) {
        const began = Date.now();
        const reply = await job.post();
        faults = reply.status === 500 ? faults + 1 : 0;
        if (isDefinite(reply, failures) || faults === MOST_FAULTS) {
          failures = faults = 0;
          this.#settle(job, reply);
        } else {
          // One dropped reply is no reason to change the screen under a finger.
          if (failures || !navigator.onLine || Date.now() - began > PATIENCE_MS) this.#lose(reply);
          await this.#pause(RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]);
        }
      }
    } finally {
      this.#sending = false;
    }
  }

  /** @param {number} ms */
  #pause(ms) {
    return new Promise((resolve) => {
      this.#wake = () => resolve(undefined);
      setTimeout(resolve, ms);
    });
  }

  /** @param {Reply} reply */
  #lose({ error }) {
    this.reachable = false;
    this.trouble = error?.message ?? "";
    this.#fresh.clear();
    this.#listener.changed();
  }

  /** @returns {Job | undefined} */
  #nextJob() {
    const waiting = saved.waitingGames();
    for (const game of waiting) {
      if (this.undecided.has(game) || this.#stuck.has(game)) continue;
      const snapshot = saved.loadGame(game);
      if (!snapshot?.begun) return this.#tapsJob(game, snapshot);
      const after = snapshot.begun.after && saved.currentId(snapshot.begun.after);
      // A rematch can begin only once the game before it has ended on the server too.
      if (!(after && waiting.includes(after))) {
        return { game, taps: [], post: () => postGame(snapshot, after) };
      }
    }
    const look = this.#look;
    if (!look?.needed() || waiting.includes(saved.currentId(look.game))) return undefined;
    const game = saved.currentId(look.game);
    const post = async () => {
      this.#look = undefined;
      const reply = await postLook(game, this.draft(game));
      if (!reply.html) this.#look = { game, needed: () => true };
      return reply;
    };
    return { game, taps: [], post };
  }

  /** @param {string} game @param {saved.Snapshot} [snapshot] @returns {Job} */
  #tapsJob(game, snapshot) {
    const all = saved.tapsOf(game);
    const [tap] = all;
    if (tap.drawn && !this.#fresh.has(tap.id)) {
      const taps = this.#batchOf(all);
      const draft = snapshot?.draft ?? this.draft(game);
      const version = snapshot?.version ?? tap.version;
      return { game, taps, batch: true, post: () => postBatch(game, taps, draft, version) };
    }
    // The server knows a score entered twice by how fresh the other is. By a second try it is no
    // longer fresh, so that try claims only what had been read.
    const version = tap.draft === undefined ? tap.version : tap.read;
    // Fixed at the first try, so that a repeat means exactly what the first meant.
    const draft = tap.draft ?? this.draft(game);
    saved.saveTap(game, { ...tap, draft });
    return { game, taps: [tap], post: () => postTap(game, tap, draft, version) };
  }

  /** The first taps, as far as one that only the server can read, or one that carries a choice.
   * @param {Tap[]} taps */
  #batchOf(taps) {
    const end = taps.findIndex((tap, n) => !tap.drawn || taps[n - 1]?.chosen);
    return taps.slice(0, Math.min(end < 0 ? taps.length : end, MOST_IN_A_BATCH));
  }

  /** @param {Job} job @param {Reply} reply */
  #settle(job, reply) {
    const { game, taps } = job;
    const begun = saved.isLocal(game) ? saved.loadGame(game) : undefined;
    this.reachable = true;
    if (!this.#stuck.size) this.trouble = "";
    if (reply.versions) {
      this.undecided.set(game, reply.versions);
    } else if (reply.id) {
      if (begun) saved.moveGame(begun, reply.id);
    } else if (reply.error && (begun || (job.batch && reply.status === 500))) {
      this.#stuck.add(game);
      this.trouble = reply.error.message;
    } else if (wasWithdrawn(job)) {
      return;
    } else {
      this.#settleTaps(job, reply);
    }
    this.#listener.answered(game, reply, taps);
    this.#listener.changed();
  }

  /** @param {Job} job @param {Reply} reply */
  #settleTaps(job, { html, error, refused = {} }) {
    const { game, taps } = job;
    const screen = html ? readScreen(html) : undefined;
    const [before, waiting] = [saved.loadGame(game), saved.tapsOf(game)];
    const taken = waiting.filter(({ id }) => !refused[id] && taps.some((tap) => tap.id === id));
    const restored =
      before && screen && wentBack(job, before, screen.refusal ? [] : taken, screen.snapshot);
    if (screen) {
      saved.saveGame(screen.snapshot);
      this.setDraft(game, screen.draft);
    }
    saved.forgetTaps(game, taps);
    for (const tap of taps) {
      if (refused[tap.id]) this.#listener.refused(refused[tap.id], [tap], true);
    }
    const reason = reasonFor(game, error) ?? screen?.refusal ?? (restored && RESTORED);
    if (!reason) return;
    const later = saved.tapsOf(game);
    const shutOut = isShutOut({ error });
    // Points name their side. Any other tap counted on the refused one, so it must not go on.
    const dropped = later.filter(
      (tap) => shutOut || ((this.#fresh.has(tap.id) || !tap.drawn) && !isPeg(tap)),
    );
    saved.forgetTaps(game, dropped);
    if (shutOut) saved.forgetGame(game);
    if (error) this.#look = undefined;
    const lost = [...(error || screen?.refusal ? taps : []), ...dropped];
    const had = before && (restored || error?.code === "no_such_game");
    this.#listener.refused(
      reason + (had ? phoneHad(before, waiting) : ""),
      lost.filter((tap) => !tap.withdrawn),
      later.length > 0,
      shutOut || restored,
    );
  }
}

/** Taps entered after a restore can bring the version back up, but not the lost points.
 * @param {Job} job @param {saved.Snapshot} before @param {Tap[]} taken
 * @param {saved.Snapshot} after */
function wentBack({ batch, taps }, before, taken, after) {
  if (after.version < before.version) return true;
  if (batch ? taps.at(-1)?.chosen : after.version > before.version) return false;
  const { pegs } = after.positions[after.positions.length - 1];
  return scoresOf(before, taken).some((score, side) => pegs[side][0] < score);
}

/** Whether this phone can no longer score the game at all. @param {Reply} reply */
export const isShutOut = ({ error }) => ["wrong_key", "no_such_game"].includes(error?.code ?? "");

/** @param {Reply} reply @param {number} failures How many tries have just failed. */
function isDefinite({ html, onward, versions, id, error, status = 0 }, failures) {
  if (!error) return Boolean(html || onward || versions || id);
  // A phone that has just replaced the link itself may not have its new cookie yet.
  if (error.code === "wrong_key") return failures > 0;
  return status < 500 && ![408, 429].includes(status);
}

/** Whether a tap was given up while it was on its way. It must then be sent again, to be taken back.
 * @param {Job} job */
function wasWithdrawn({ game, taps: [sent] }) {
  return sent && !sent.withdrawn && saved.tapsOf(game).some((t) => t.id === sent.id && t.withdrawn);
}

/** The message may be read much later, so it names the game.
 * @param {string} game @param {Reply["error"]} error */
function reasonFor(game, error) {
  if (!isShutOut({ error })) return error?.message;
  const names = saved.loadGame(game)?.players?.join(", ") ?? "a game";
  if (error?.code === "no_such_game") return `The server no longer has this game (${names}).`;
  return `The scoring link was replaced (${names}), so this phone can only watch that game.`;
}
