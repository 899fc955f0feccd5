// Keeps the screen on while a game is in play.
import { prefers } from "./preferences.js";

const REWIND_SECONDS = 5;

/**
 * Returns a function to call whenever a game may have begun or ended.
 * @param {string} silence The address of a silent video, ten seconds long.
 */
export function stayAwake(silence) {
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  /** @type {HTMLVideoElement | undefined} */
  let video;
  let asking = false;
  const wanted = () => !document.hidden && !document.querySelector(".result, [data-stopped]");

  async function takeLock() {
    if (asking || (lock && !lock.released)) return;
    asking = true;
    // Safari refuses until the first tap, which asks again.
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    asking = false;
    if (!wanted()) lock?.release();
  }

  function check() {
    if (wanted()) takeLock();
    else lock?.release();
    // Plain http has no wake lock, and an iPhone's home-screen app has a dead one before iOS 18.4.
    if (wanted() && prefers("awake")) {
      video ??= silentVideo(silence);
      video.play().catch(() => {});
    } else {
      video?.pause();
    }
  }

  for (const name of ["visibilitychange", "click", "touchend", "keydown", "preferences"]) {
    document.addEventListener(name, check);
  }
  check();
  return check;
}

/**
 * Safari lets the screen sleep during a muted or a looping video, so this one is rewound.
 * @param {string} src
 */
function silentVideo(src) {
  const video = Object.assign(document.createElement("video"), { src, playsInline: true });
  video.addEventListener("timeupdate", () => {
    if (video.currentTime > REWIND_SECONDS) video.currentTime = 0;
  });
  return video;
}
