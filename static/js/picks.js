// A tap on a name fills the ringed seat, and the ring moves on to the next.
const seats = () => [...document.querySelectorAll("main input[name=name]")];
const same = (one, other) => one.trim().toLowerCase() === other.trim().toLowerCase();

function ring(seat) {
  if (!document.querySelector("[data-pick]")) return;
  for (const each of seats()) each.classList.toggle("next", each === seat);
}

function ringFirstEmpty() {
  ring(seats().find((seat) => !seat.value) ?? seats()[0]);
}

function pick(key) {
  const all = seats();
  const seat = all.find((each) => each.matches(".next"));
  // Somebody who already has a seat changes places, so that nobody is in two.
  const was = all.find((each) => same(each.value, key.dataset.pick));
  if (was) was.value = seat.value;
  seat.value = key.dataset.pick;
  ring(all.find((each) => !each.value) ?? all[(all.indexOf(seat) + 1) % all.length]);
  key.parentElement.querySelector("[role=status]").textContent = `${seat.getAttribute("aria-label")}: ${seat.value}`;
  seat.dispatchEvent(new Event("picked", { bubbles: true }));
}

document.addEventListener("click", ({ target }) => {
  const key = target.closest("[data-pick]");
  if (key) pick(key);
  const more = target.closest("[data-more-picks]");
  if (!more) return;
  const folded = more.parentElement.querySelectorAll("[hidden]");
  for (const each of folded) each.hidden = false;
  folded[0].focus();
  more.hidden = true;
});
document.addEventListener("focusin", ({ target }) => seats().includes(target) && ring(target));
// A name that has been typed is settled, and the next pick must not overwrite it.
document.addEventListener("change", ({ target }) => {
  const all = seats();
  if (all.includes(target) && target.value) ring(all[(all.indexOf(target) + 1) % all.length]);
});
document.addEventListener("htmx:afterSettle", ringFirstEmpty);
ringFirstEmpty();
