// Taps that an earlier release left in localStorage must still be sent, unchanged and in order.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Outbox } from "../../static/js/outbox.js";

// Frozen: as the first release saved them. The first has been tried once, so it has its draft.
const SAVED = {
  "tap:abc:second":
    '{"id":"second","order":2,"key":"peg:1:6","label":"+6 Bob","device":"phone","read":7,"behind":true,"version":8}',
  "tap:abc:first":
    '{"id":"first","order":1,"key":"rank:5","label":"card 5","device":"phone","read":7,"behind":false,"version":8,"draft":"{\\"deal\\":2}"}',
  "tap:other:third":
    '{"id":"third","order":3,"key":"peg:0:2","label":"+2 Ann","device":"phone","read":0,"behind":false,"version":0}',
};
const page = {
  draft: () => "{}",
  version: () => 8,
  answered() {},
  reachable() {},
  queued() {},
};
let posted;

beforeEach(() => {
  posted = [];
  // As in a browser, the stored items are the object's own keys.
  const storage = Object.create({
    getItem: (name) => storage[name] ?? null,
    setItem: (name, value) => Object.assign(storage, { [name]: value }),
    removeItem: (name) => delete storage[name],
  });
  globalThis.localStorage = Object.assign(storage, SAVED);
  globalThis.addEventListener = () => {};
  globalThis.fetch = async (url, { body }) => {
    posted.push([url, Object.fromEntries(body)]);
    return new Response("", { headers: { "X-Table": "here" } });
  };
});

test("saved taps are sent in order, each with the fields that the server reads", async () => {
  await new Outbox("abc", page).send();
  const sender = { device: "phone" };
  assert.deepEqual(posted, [
    [
      "/table/abc/tap",
      { key: "rank:5", draft: '{"deal":2}', request_id: "first", version: "7", ...sender },
    ],
    [
      "/table/abc/tap",
      { key: "peg:1:6", draft: "{}", request_id: "second", version: "8", ...sender },
    ],
  ]);
});

test("answered taps are forgotten, and another game's are left", async () => {
  await new Outbox("abc", page).send();
  assert.deepEqual(Object.keys(localStorage), ["tap:other:third"]);
});

test("one unreadable tap does not hold up the rest", async () => {
  localStorage.setItem("tap:abc:first", "{");
  await new Outbox("abc", page).send();
  assert.deepEqual(
    posted.map(([, fields]) => fields.key),
    ["peg:1:6"],
  );
});
