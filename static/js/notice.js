// The one message on screen. It stays until it is dismissed or a later tap goes through.
const notice = document.getElementById("notice");
const text = notice.querySelector("p");
let held = false;

/** With `hold`, only its own key dismisses it, and later messages are added to it. */
export function notify(message, { hold = false } = {}) {
  // An open sheet makes everything outside it inert.
  (document.querySelector("dialog[open]") ?? document.body).append(notice);
  notice.hidden = false;
  const earlier = held && !text.textContent.includes(message) ? `${text.textContent} ` : "";
  if (!held || earlier) text.textContent = earlier + message;
  held ||= hold;
}

export function clearNotice() {
  if (!held) notice.hidden = true;
}

notice.querySelector("button").addEventListener("click", () => {
  held = false;
  clearNotice();
  document.dispatchEvent(new Event("notice-read"));
});
