// The one message on screen. It stays until it is dismissed or a later tap goes through.
import { load, save } from "./storage.js";

const READING_MS = 3000;
const notice = document.getElementById("notice");
const text = notice.querySelector("p");
let held = "";
let passing = "";
let shown, timer;

function draw() {
  clearTimeout(timer);
  notice.hidden = !(held || passing);
  text.textContent = held.includes(passing) ? held : `${held} ${passing}`.trim();
}

/** With `hold`, only its own key dismisses it. With `add`, it follows the message on show. */
export function notify(message, { hold, add } = {}) {
  // An open sheet makes everything outside it inert.
  (document.querySelector("dialog[open]") ?? document.querySelector("#table .board") ?? document.body).append(notice);
  if (hold) held = message;
  else passing = add ? `${passing.replace(message, "")} ${message}` : message;
  shown = Date.now();
  draw();
}

/** With `onceRead`, not before there has been time to read it. */
export function clearNotice({ onceRead } = {}) {
  clearTimeout(timer);
  const left = shown + READING_MS - Date.now();
  if (onceRead && left > 0) return void (timer = setTimeout(clearNotice, left));
  passing = "";
  draw();
}

notice.querySelector("button").addEventListener("click", () => {
  held = passing = "";
  draw();
  save("unread", undefined);
});

/** The labels of the taps that were not entered, by the reason. */
const unread = () => load("unread") ?? {};

export const hasUnread = () => Object.keys(unread()).length > 0;

/** Names each tap that was not entered, on any page, until somebody says OK. */
export function reportRefused(reason, taps) {
  save("unread", { ...unread(), [reason]: [...(unread()[reason] ?? []), ...taps.map(({ label }) => label)] });
  showUnread();
}

export function showUnread() {
  const lines = Object.entries(unread()).map(([why, lost]) => (lost.length ? `Not entered: ${lost.join(", ")}. ${why}` : why));
  if (lines.length) notify(lines.join(" "), { hold: true });
}
showUnread();
// A notice in a sheet would go with it.
document.addEventListener("close", showUnread, true);
