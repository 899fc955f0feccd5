// Face to face is offered with a new game, but it is a setting of this phone and not of the game.
import { savePreferences } from "./preferences.js";

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || target.id !== "facing") return;
  const chosen = new Set(document.documentElement.dataset.prefs?.split(" "));
  if (target.checked) chosen.add("facing");
  else chosen.delete("facing");
  savePreferences(chosen);
});
