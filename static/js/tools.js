// Sends a tool's keys. Every request carries the state on screen and all the keys pressed since,
// and replaces the one before, so a slow link can neither lose a tap nor reorder two.
import { clearNotice } from "./notice.js";
import { listenToKeys } from "./tools-keyboard.js";
import { lightCards } from "./tools-lights.js";

const RETRY_MS = 1500;
const byId = (id) => document.getElementById(id);
const tool = byId("tool");
// The game's id is the right to watch it, so it stays out of an address bar that may be copied.
const game = new FormData(byId("taps")).get("game") ?? history.state?.game;
let unanswered = [];
let requests = 0;
let retry;
let halfTyped;

function address(...more) {
  const query = new URLSearchParams(new FormData(byId("taps")));
  if (game) query.set("game", game);
  for (const [name, value] of more) query.append(name, value);
  return `${byId("taps").getAttribute("action")}?${query}`;
}

const withKeys = () => unanswered.map((key) => ["key", key]);

async function send() {
  clearTimeout(retry);
  const request = ++requests;
  tool.dataset.waiting = "";
  const options = { source: byId("sender"), target: tool, swap: "morph:innerHTML" };
  await htmx.ajax("GET", address(...withKeys()), options).catch(() => {});
  if (request === requests && "waiting" in tool.dataset) retry = setTimeout(send, RETRY_MS);
}

function press(key) {
  // Until the reply comes, a rank shows in the next empty place.
  const place = unanswered.every((each) => /^(rank|suit):/.test(each)) && !tool.querySelector(".card[aria-pressed=true]");
  const empty = place && key.startsWith("rank:") && tool.querySelector(".card.empty:empty");
  if (empty) empty.textContent = byId(`key-${key.replace(":", "-")}`).textContent;
  unanswered.push(key);
  send();
}

function showAddress() {
  history.replaceState({ game }, "", byId("taps").dataset.shared);
}

function showNews(keys) {
  const working = byId("working");
  const news = tool.querySelector("#mistyped:not(:empty), #refusal:not(:empty)") ?? tool.querySelector(".laid tr:last-child td");
  if (news) working.scrollTop += news.getBoundingClientRect().bottom + 8 - working.getBoundingClientRect().bottom;
  else if (!keys.at(-1)?.startsWith("throw:")) working.scrollTop = 0;
  shadeEdge();
}

function shadeEdge() {
  const working = byId("working");
  const below = byId("lines").getBoundingClientRect().bottom - working.getBoundingClientRect().bottom;
  working.classList.toggle("more-below", below > 4);
}

tool.addEventListener("htmx:beforeSwap", () => (halfTyped = byId("typed").value));

tool.addEventListener("htmx:afterSwap", () => {
  const keys = unanswered;
  if (!keys.some((key) => /^(type:|clear)/.test(key))) byId("typed").value = halfTyped;
  unanswered = [];
  delete tool.dataset.waiting;
  clearNotice();
  showAddress();
  if (byId("typed").value && keys.at(-1)?.startsWith("type:")) byId("typed").focus();
  else if (document.activeElement === document.body) tool.focus({ preventScroll: true });
  showNews(keys);
});

tool.addEventListener("click", (click) => {
  const key = click.target.closest("[name=key]");
  if (key) {
    click.preventDefault();
    press(key.value);
  } else if (click.target.closest("#share")) {
    const url = address(...withKeys(), ["share", 1]);
    htmx.ajax("GET", url, { source: byId("share"), target: byId("sheet"), swap: "morph:innerHTML" }).catch(() => {});
  }
});

tool.addEventListener("submit", (submit) => {
  submit.preventDefault();
  // Leaving the field puts a phone's keyboard away, and lets the reply empty the field.
  tool.focus({ preventScroll: true });
  press(`type:${byId("typed").value}`);
});

tool.addEventListener("scroll", shadeEdge, true);
listenToKeys(tool, press);
lightCards(tool);
tool.focus({ preventScroll: true });
showNews([]);
if (game && !new FormData(byId("taps")).has("game")) send();
else if (!byId("typed").value) showAddress();
