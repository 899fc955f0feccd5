// Tapping a line of the breakdown lights its cards. More taps go through its combinations in turn.
export function lightCards(tool) {
  let step = 0;

  tool.addEventListener("click", ({ target }) => {
    const line = target.closest("[data-lights]");
    if (!line) return;
    const groups = line.dataset.lights.split(" ");
    const steps = groups.length > 1 ? [groups.join(""), ...groups] : groups;
    step = line.getAttribute("aria-pressed") === "true" ? step + 1 : 0;
    const places = steps[step] ?? "";

    for (const each of tool.querySelectorAll("[data-lights]")) each.setAttribute("aria-pressed", each === line && places !== "");
    for (const combo of tool.querySelectorAll(".combo.lit")) combo.classList.remove("lit");
    line.querySelectorAll(".combo")[step - 1]?.classList.toggle("lit", places !== "");
    const hand = tool.querySelector(".hand");
    hand.classList.toggle("lighting", places !== "");
    [...hand.children].forEach((card, at) => card.classList.toggle("lit", places.includes(at)));
  });
}
