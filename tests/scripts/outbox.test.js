import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, mock, test } from "node:test";
import { loadGame, saveGame, tapsOf, waitingGames } from "../../static/js/offline/saved.js";
import { Outbox } from "../../static/js/outbox.js";
import { isDurable, save } from "../../static/js/storage.js";

// Frozen: as the first release saved them. The first has been tried once, so it has its draft.
const RELEASED = {
  "tap:abc:second":
    '{"id":"second","order":2,"key":"peg:1:6","label":"+6 Bob","device":"phone","read":7,"behind":true,"version":8}',
  "tap:abc:first":
    '{"id":"first","order":1,"key":"rank:5","label":"card 5","device":"phone","read":7,"behind":false,"version":8,"draft":"{\\"deal\\":2}"}',
  "tap:other:third":
    '{"id":"third","order":3,"key":"peg:0:2","label":"+2 Ann","device":"phone","read":0,"behind":false,"version":0}',
};

const json = (body, status = 200) =>
  new Response(JSON.stringify(body), { status, headers: { "X-Offline": "1" } });
const failure = (status, code) => json({ error: { code, message: code } }, status);
const sample = readFileSync(new URL("../browser/phone-storage-2.json", import.meta.url), "utf8");
const SAVED = JSON.parse(sample)["game:GAME"];
const game = (id, more) => ({ ...SAVED, id, version: 8, ...more });
const drawn = (key) => ({ key, label: key, device: "phone", version: 8, read: 8, drawn: true });

let posted, refusals, replies, outbox;

/** Each of `replies` answers one request. After those, the server takes everything. */
async function answer(url, { body }) {
  const fields = body instanceof Blob ? JSON.parse(await body.text()) : Object.fromEntries(body);
  posted.push([url, fields]);
  const reply = replies.shift();
  if (reply instanceof Error) throw reply;
  if (reply) return reply;
  if (url === "/offline/games") return json({ id: `real${posted.length}` });
  const html = JSON.stringify(game(url.split("/")[2]));
  if (url.endsWith("/waiting")) return json({ html });
  return new Response(html, { headers: { "X-Table": "here" } });
}

async function finished() {
  for (let turn = 0; turn < 200; turn++) {
    await new Promise(setImmediate);
    outbox.retry();
  }
}

const keysSent = () => posted.map(([, { key, taps }]) => key ?? taps?.map((tap) => tap.key));

beforeEach(() => {
  [posted, refusals, replies] = [[], [], []];
  // As in a browser, the stored items are the object's own keys.
  const storage = Object.create({
    getItem: (name) => storage[name] ?? null,
    setItem: (name, value) => Object.assign(storage, { [name]: value }),
    removeItem: (name) => delete storage[name],
  });
  globalThis.localStorage = storage;
  globalThis.fetch = answer;
  Object.defineProperty(globalThis, "navigator", { value: { onLine: true }, configurable: true });
  mock.method(globalThis, "setTimeout", () => 0);
  // A reply's markup is just its snapshot here.
  globalThis.document = {
    createElement: () => ({
      get content() {
        return { querySelector: () => ({ dataset: {}, textContent: this.innerHTML }) };
      },
    }),
  };
  outbox = new Outbox({
    answered() {},
    changed() {},
    refused: (reason, lost) => refusals.push([reason, lost.map(({ key }) => key)]),
  });
});

test("taps saved by the first release are sent in order, with the fields that it sent", async () => {
  Object.assign(localStorage, RELEASED);
  await outbox.send();
  const sender = { device: "phone" };
  assert.deepEqual(posted.slice(0, 2), [
    [
      "/table/abc/tap",
      { key: "rank:5", draft: '{"deal":2}', request_id: "first", version: "7", ...sender },
    ],
    [
      "/table/abc/tap",
      { key: "peg:1:6", draft: "{}", request_id: "second", version: "8", ...sender },
    ],
  ]);
  assert.deepEqual([posted[2][0], waitingGames()], ["/table/other/tap", []]);
});

test("one unreadable tap does not hold up the rest", async () => {
  Object.assign(localStorage, RELEASED, { "tap:abc:first": "{" });
  await outbox.send();
  assert.deepEqual(keysSent(), ["peg:1:6", "peg:0:2"]);
});

test("a tap goes alone, but after two failures the waiting ones go together", async () => {
  replies = [new Error("no signal"), new Response("Sign in to this Wi-Fi")];
  outbox.add("abc", drawn("peg:0:2"));
  outbox.add("abc", drawn("undo"));
  await finished();
  assert.deepEqual(keysSent(), ["peg:0:2", "peg:0:2", ["peg:0:2", "undo"]]);
  assert.equal(posted[0][1].request_id, posted[2][1].taps[0].id);
  assert.deepEqual([outbox.reachable, tapsOf("abc")], [true, []]);
});

test("a refusal drops the taps that counted on it, but not points", async () => {
  replies = [failure(422, "refused")];
  for (const key of ["next:1", "show", "peg:0:2"]) outbox.add("abc", drawn(key));
  await finished();
  assert.deepEqual(refusals, [["refused", ["next:1", "show"]]]);
  assert.deepEqual(keysSent(), ["next:1", "peg:0:2"]);
});

test("a batch that hits a fault is kept", async () => {
  replies = [1, 2, 3].map(() => failure(500, "fault"));
  outbox.reachable = false;
  outbox.add("abc", drawn("peg:0:2"));
  await finished();
  assert.deepEqual([posted.length, tapsOf("abc").length, outbox.isAlone("abc")], [3, 1, true]);
});

test("a rematch waits for the choice about the game before it, and then takes its id", async () => {
  replies = [json({ versions: "<p>Which?</p>" }, 409)];
  saveGame(game("new-b", { players: ["Ann"], started: 0, begun: { after: "abc" } }));
  save("tap:new-b:2", { ...drawn("peg:1:1"), id: "2", order: 2 });
  save("tap:abc:1", { ...drawn("peg:0:2"), id: "1", order: 1 });
  await outbox.send();
  assert.equal(posted.length, 1);
  await outbox.choose("abc", { choice: "mine", chosen_at: 9 });
  assert.deepEqual(
    posted.slice(1).map(([url, { choice, after }]) => [url, choice ?? after]),
    [
      ["/table/abc/waiting", "mine"],
      ["/offline/games", "abc"],
      ["/table/real3/waiting", undefined],
    ],
  );
  assert.deepEqual(waitingGames(), []);
});

test("a card withdrawn on its way is sent again, to be taken back", async () => {
  outbox.add("abc", { ...drawn("rank:5"), drawn: false });
  outbox.withdraw("abc");
  await finished();
  assert.deepEqual(keysSent(), ["rank:5", [""]]);
});

test("with storage refused, taps are sent from memory", async () => {
  localStorage.setItem = () => assert.fail("full");
  outbox.add("abc", drawn("peg:0:2"));
  assert.equal(isDurable(), false);
  await finished();
  assert.deepEqual([keysSent(), tapsOf("abc")], [["peg:0:2"], []]);
});

test("a reply's position joins those before it, and replaces any that were undone", () => {
  const ids = (follows, ...sent) => {
    saveGame({ id: "joined", rules: {}, follows, positions: sent.map((id) => ({ id })) });
    return loadGame("joined").positions.map(({ id }) => id);
  };
  assert.deepEqual(ids(0, 0, 1), [0, 1]);
  assert.deepEqual(ids(1, 2), [0, 1, 2]);
  assert.deepEqual(ids(0, 1), [0, 1]);
  assert.deepEqual(ids(null, 0), [0]);
  assert.deepEqual(ids(7, 8), [8]);
});
