// The big screen: a clicker's keys, and standings that move.
import { mayMove } from "/assets/effects.js";
import { watch } from "/assets/page.js";

const places = new Map();

addEventListener("keydown", (event) => {
  if (![" ", "ArrowRight", "PageDown"].includes(event.key) || !document.querySelector(".staged, .page-projector")) return;
  // The last is the innermost, so a first press asks and a second confirms.
  const button = [...document.querySelectorAll("[data-clicker]")].filter((each) => !each.closest("details:not([open]) .card")).pop();
  if (!button || (event.key === " " && event.target.closest("#leading, #controls"))) return;
  event.preventDefault();
  document.activeElement.blur();
  if (!event.repeat) button.click();
});

watch(() => {
  const rows = [...document.querySelectorAll("[data-rival]")];
  rows.forEach((row, place) => {
    const by = (places.get(row.dataset.rival) ?? (places.size ? rows.length : place)) - place;
    if (by && mayMove()) row.animate({ transform: [`translateY(${by * row.offsetHeight}px)`, "none"] }, { duration: 700, easing: "ease-in-out" });
  });
  if (rows.length) places.clear();
  rows.forEach((row, place) => places.set(row.dataset.rival, place));
});
