// Follows a stream of `state` events through sleep, restarts, silence and proxies.
// A bare EventSource gives up on a 502 and never notices a connection that has gone quiet.
const SILENCE_MS = 25000; // Two missed heartbeats.
const FIRST_EVENT_MS = 4000;
const POLL_MS = 2000;
const POLLS_BETWEEN_TRIES = 5;

/** Calls `onState` with each state, and `onLive` with whether the server can be reached. */
export function follow(url, onState, onLive = () => {}) {
  let source, timer, latest;
  // Raised whenever we start afresh, so that a poll from before cannot land on newer news.
  let attempt = 0;

  function stop() {
    attempt++;
    source?.close();
    clearTimeout(timer);
  }

  function waitFor(ms, then) {
    clearTimeout(timer);
    timer = setTimeout(then, ms);
  }

  function connect() {
    stop();
    // A browser has six connections to a host, so hidden tabs must give theirs up.
    if (document.hidden) return;
    const fallBack = () => poll(POLLS_BETWEEN_TRIES);
    const heard = () => waitFor(SILENCE_MS, fallBack);
    source = new EventSource(url);
    source.addEventListener("state", ({ data }) => {
      heard();
      deliver(data);
    });
    source.addEventListener("heartbeat", heard);
    source.onerror = fallBack;
    waitFor(FIRST_EVENT_MS, fallBack);
  }

  async function poll(left) {
    stop();
    const mine = attempt;
    const data = await request(`${url}?once`).then(
      ({ text }) => text.match(/^event: state\ndata: (.*)/)?.[1],
      () => undefined,
    );
    if (mine !== attempt) return;
    if (data) deliver(data);
    else onLive(false);
    // After an outage, try the stream as soon as the server is back.
    const polls = data ? left - 1 : 1;
    waitFor(POLL_MS, polls > 0 ? () => poll(polls) : connect);
  }

  function deliver(data) {
    onLive(true);
    if (data !== latest) onState(JSON.parse((latest = data)));
  }

  document.addEventListener("visibilitychange", connect);
  addEventListener("pageshow", ({ persisted }) => persisted && connect());
  addEventListener("pagehide", stop);
  addEventListener("online", connect);
  addEventListener("offline", connect);
  connect();
}

/** A fetch that gives up, body and all, after five seconds. */
export async function request(url, options) {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), 5000);
  try {
    const response = await fetch(url, { ...options, signal: controller.signal });
    return { response, text: await response.text() };
  } finally {
    clearTimeout(timer);
  }
}

/** An `onLive` for read-only pages: it marks `page` as stale, and says since when in #liveness. */
export function showLiveness(page) {
  return (live) => {
    if (live !== "stale" in page.dataset) return;
    page.toggleAttribute("data-stale", !live);
    const time = new Date().toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
    const stale = `No connection since ${time}, so this may be out of date. Trying again…`;
    document.getElementById("liveness").textContent = live ? "Live" : stale;
  };
}
