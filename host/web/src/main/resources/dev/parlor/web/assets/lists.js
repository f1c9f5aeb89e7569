// An entry of a list shows its cells and its detail when it is tapped. One that stands for an action is also taken from its cells.
import { cellNamed, cellOf, drawLine, middle, picks } from "/assets/board.js";
import { watch } from "/assets/page.js";

const namesOf = (entry) => entry.dataset.cells?.split(" ") ?? [];

function open(entry) {
  const board = document.querySelector("#board .cells") ?? entry.closest(".panel")?.querySelector(".cells");
  for (const each of document.querySelectorAll(".list [type=button]")) each.setAttribute("aria-pressed", each === entry);
  drawLine(namesOf(entry).map((name) => cellNamed(name, board)).filter(Boolean).map(middle), board);
  const detail = entry.closest("ul").nextElementSibling;
  if (detail?.matches(".detail")) detail.textContent = entry.dataset.detail ?? "";
}

addEventListener("click", (event) => {
  const entry = event.target.closest(".list [type=button]");
  const name = !picks() && cellOf(event)?.dataset.cell;
  if (entry) open(entry);
  else if (name) [...document.querySelectorAll(".list [name=pick]")].find((each) => namesOf(each).includes(name))?.click();
});

watch(() => {
  const first = document.querySelector("#end .list [type=button]");
  if (first) open(first);
});
