// Every tap is saved with a random id, then sent alone and in order until the server gives a
// definite answer. The server ignores an id that it has seen, so sending again is always safe.
import { request } from "./live.js";
import { loadAll, save } from "./storage.js";

const RETRY_MS = [300, 1000, 2000];

// crypto.randomUUID does not exist on plain http.
const randomId = () => [...crypto.getRandomValues(new Uint32Array(3))].map((n) => n.toString(36)).join("");
export const isPeg = (tap) => tap.key.startsWith("peg:");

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

  add(key, label) {
    const last = this.taps[this.taps.length - 1];
    if (key === "undo" && last && isPeg(last) && last.draft === undefined) {
      this.remove(last); // It has never been sent, so the game need not hear of it.
    } else {
      const order = Math.max(Date.now(), (last?.order ?? 0) + 1);
      const tap = { id: randomId(), order, key, label, device: this.device, version: this.page.version() };
      this.taps.push(tap);
      save(this.prefix + tap.id, tap);
    }
    this.page.queued(this.taps);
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
      for (let failures = 0; this.taps.length || this.wanted > this.page.version(); ) {
        const tap = this.taps[0] ?? { key: "look" };
        if (!tap.id) this.wanted = -1;
        const answer = await this.post(tap);
        if (answer.retry) {
          if (!tap.id) this.wanted = Infinity;
          // One dropped reply is no reason to change the screen under a finger.
          if (failures || !navigator.onLine) this.page.reachable(false, answer.retry);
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
    // Fixed at the first try, so that a repeat means exactly what the first meant.
    tap.draft ??= this.page.draft();
    const body = new URLSearchParams({ key: tap.key, draft: tap.draft });
    if (tap.id) {
      save(this.prefix + tap.id, tap);
      body.append("request_id", tap.id);
      body.append("version", tap.version);
      body.append("device", tap.device);
    }
    try {
      const headers = { Accept: "application/json" };
      const { response, text } = await request(this.url, { method: "POST", body, headers });
      const where = response.headers.get("X-Table");
      if (where) return { html: text, where };
      const { message } = JSON.parse(text).error;
      const passing = response.status >= 500 || [408, 429].includes(response.status);
      return passing ? { retry: message } : { refusal: message };
    } catch {
      return { retry: true };
    }
  }

  settle(tap, answer) {
    const waited = this.taps.length > 1;
    this.remove(tap);
    this.page.reachable(true);
    const refusal = answer.refusal ?? this.page.answered(answer, tap);
    if (refusal) {
      // Points name their side. Any other tap counted on the refused one, so it must not go on.
      const dropped = this.taps.filter((later) => !isPeg(later));
      dropped.forEach((later) => this.remove(later));
      this.page.refused(tap, refusal, dropped, waited);
    }
    this.page.queued(this.taps);
  }
}
