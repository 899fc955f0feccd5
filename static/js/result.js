// The form that records a wooden board's result: this phone's today, and on to the loser's score.
const form = document.getElementById("result");
const minutesEast = -new Date().getTimezoneOffset();
const today = new Date(Date.now() + minutesEast * 60000).toISOString().slice(0, 10);

form.elements.zone.value = minutesEast;
form.elements.date.max = today;
if ("today" in form.elements.date.dataset) form.elements.date.value = today;

form.addEventListener("picked", () => {
  const empty = [...form.querySelectorAll("[required]")].filter((field) => !field.value);
  if (empty.every((field) => field.matches(".final"))) empty[0]?.focus();
});
