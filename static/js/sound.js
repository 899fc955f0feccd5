// The optional voice and peg sound. Both are made by the browser, so there is nothing to load.
import { prefers } from "./preferences.js";

let audio;

export function speak(words) {
  if (!prefers("voice") || !window.speechSynthesis || !words.trim()) return;
  speechSynthesis.cancel(); // A call that the table has already passed is only noise.
  const utterance = new SpeechSynthesisUtterance(words);
  utterance.lang = navigator.language.startsWith("en") ? navigator.language : "en";
  speechSynthesis.speak(utterance);
}

export function click() {
  if (!prefers("sound")) return;
  navigator.vibrate?.(12);
  audio ??= new AudioContext();
  audio.resume();
  const [tone, level, now] = [audio.createOscillator(), audio.createGain(), audio.currentTime];
  tone.frequency.setValueAtTime(820, now);
  tone.frequency.exponentialRampToValueAtTime(260, now + 0.05);
  level.gain.setValueAtTime(0.25, now);
  level.gain.exponentialRampToValueAtTime(0.001, now + 0.07);
  tone.connect(level).connect(audio.destination);
  tone.start(now);
  tone.stop(now + 0.08);
}

// iPhones speak only once a tap has asked them to, and our calls come later, with the reply.
document.addEventListener("click", function unlock() {
  if (!prefers("voice") || !window.speechSynthesis) return;
  speechSynthesis.speak(new SpeechSynthesisUtterance(""));
  document.removeEventListener("click", unlock);
});
