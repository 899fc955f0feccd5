// Keeps the screen on while a game is in play.
import { prefers } from "./preferences.js";

/** `silence` is the address of a silent video, the only means there is on plain http. */
export function stayAwake(silence) {
  let lock, video;

  async function check() {
    const wanted = !document.hidden && !document.querySelector(".result");
    if (navigator.wakeLock) {
      const held = await lock;
      if (!wanted) held?.release();
      else if (!held || held.released) lock = navigator.wakeLock.request("screen").catch(() => undefined);
    } else if (wanted && prefers("awake")) {
      // Not muted: a muted video does not keep an iPhone awake.
      video ??= Object.assign(document.createElement("video"), { src: silence, loop: true, playsInline: true });
      video.play().catch(() => {}); // Refused until the first tap, which tries again.
    } else {
      video?.pause();
    }
  }

  for (const name of ["visibilitychange", "click", "preferences"]) document.addEventListener(name, check);
  check();
  return check;
}
