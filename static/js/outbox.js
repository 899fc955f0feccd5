// Every tap is saved with a random id, then sent alone and in order until the server gives a
// definite answer. The server ignores an id that it has seen, so sending again is always safe.
import { request } from "./live.js";
import { loadAll, save } from "./storage.js";

const RETRY_MS = [300, 1000, 2000];
const PATIENCE_MS = 3000;

// crypto.randomUUID does not exist on plain http.
const randomId = () => [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("");
export const isPeg = (tap) => tap?.key.startsWith("peg:");

export class Outbox {
  /** `page` has draft(), version(), answered(), refused(), reachable() and queued(). */
  constructor(game, page) {
    this.url = `/table/${game}/tap`;
    this.prefix = `tap:${game}:`;
    this.page = page;
    this.wanted = -1;
    this.taps = loadAll(this.prefix).sort((a, b) => a.order - b.order);
    // Taps left by a closed tab are this page's own, or its new ones would seem to come too late.
    this.device = this.taps[0]?.device ?? randomId();
    addEventListener("online", () => this.wake?.());
  }

  get last() {
    return this.taps[this.taps.length - 1];
  }

  /** `read` is the version that was on the screen for long enough to have been read. */
  add(key, label, read) {
    const { last, device } = this;
    if (key === "undo" && isPeg(last) && last.draft === undefined) {
      this.remove(last); // It has never been sent, so the game need not hear of it.
    } else {
      const order = Math.max(Date.now(), (last?.order ?? 0) + 1);
      const tap = { id: randomId(), order, key, label, device, read, behind: Boolean(last), version: this.page.version() };
      this.taps.push(tap);
      save(this.prefix + tap.id, tap);
    }
    this.page.queued();
    this.send();
  }

  /** Ask for the screen afresh, unless a reply on its way turns out to bring `version`. */
  look(version = Infinity) {
    this.wanted = Math.max(this.wanted, version);
    this.wake?.();
    this.send();
  }

  remove(tap) {
    this.taps = this.taps.filter((other) => other !== tap);
    save(this.prefix + tap.id, undefined);
  }

  async send() {
    if (this.sending) return;
    this.sending = true;
    try {
      for (let failures = 0, tap; this.taps.length || this.wanted > this.page.version(); ) {
        // A look that fails is tried until it works, so taps made offline stay unsent for Undo.
        tap = (failures && !tap.id ? undefined : this.taps[0]) ?? { key: "look" };
        if (!tap.id) this.wanted = -1;
        const began = Date.now();
        const answer = await this.post(tap);
        if (answer.retry) {
          if (!tap.id) this.wanted = Infinity;
          // One dropped reply is no reason to change the screen under a finger.
          if (failures || !navigator.onLine || Date.now() - began > PATIENCE_MS) this.page.reachable(false, answer.why);
          await this.pause(RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]);
        } else {
          failures = 0;
          this.settle(tap, answer);
        }
      }
    } finally {
      this.sending = false;
    }
  }

  pause(ms) {
    return new Promise((resolve) => {
      this.wake = resolve;
      setTimeout(resolve, ms);
    });
  }

  async post(tap) {
    // The server knows a score entered twice by how fresh the other is. By a second try it is
    // no longer fresh, so that try claims only what had been read.
    const version = tap.draft === undefined ? tap.version : tap.read;
    // Fixed at the first try, so that a repeat means exactly what the first meant.
    tap.draft ??= this.page.draft();
    const { id, key, draft, device } = tap;
    if (id) save(this.prefix + id, tap);
    const body = new URLSearchParams({ key, draft, ...(id && { request_id: id, version, device }) });
    try {
      const headers = { Accept: "application/json" };
      const { response, text } = await request(this.url, { method: "POST", body, headers });
      const where = response.headers.get("X-Table");
      if (where) return { html: text, where };
      const { message } = JSON.parse(text).error;
      // A tap that always hits a fault must not hold up the rest of the game for ever.
      if (response.status === 500) tap.faults = (tap.faults ?? 0) + 1;
      const passing = response.status >= 500 ? !(tap.faults > 2) : [408, 429].includes(response.status);
      return passing ? { retry: true, why: message } : { refusal: message };
    } catch {
      return { retry: true };
    }
  }

  settle(tap, answer) {
    this.remove(tap);
    const refusal = answer.refusal ?? this.page.answered(answer, tap);
    if (refusal) {
      const queued = this.taps.length > 0;
      // Points name their side. Any other tap counted on the refused one, so it must not go on.
      const dropped = this.taps.filter((later) => !isPeg(later));
      dropped.forEach((later) => this.remove(later));
      this.page.refused(refusal, [tap, ...dropped].filter(({ id }) => id), queued);
    }
    this.page.reachable(true);
    this.page.queued();
  }
}
