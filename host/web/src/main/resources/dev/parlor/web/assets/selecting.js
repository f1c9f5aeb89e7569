// Several cells: ticked one by one and then sent, or a straight line that is swiped or picked by its ends.
import { cellAt, cellNamed, cellOf, column, drawLine, middle, picks, row, under } from "/assets/board.js";
import { byId, watch } from "/assets/page.js";
import { send } from "/assets/replies.js";
import { isStray } from "/assets/taps.js";

let ticked = [];
let prompt = null;
let swipe = null;

function paint() {
  for (const cell of document.querySelectorAll(":is([data-picks=several], [data-picks=line]) [value]")) cell.setAttribute("aria-pressed", ticked.includes(cell.value));
  if (picks() === "line") drawLine(swipe ? [middle(swipe.start), middle(swipe.end)] : ticked.map((name) => middle(cellNamed(name))));
  if (byId("send-cells")) byId("send-cells").disabled = ticked.length < byId("send-cells").dataset.least;
}

function finish(names) {
  send({ name: "pick", value: names.join(" "), forThisPromptOnly: picks() === "several" });
  if (picks() === "line") ticked = [];
  paint();
}

function isStraight(start, end) {
  const [down, across] = [Math.abs(row(start) - row(end)), Math.abs(column(start) - column(end))];
  return !down || !across || down === across;
}

function tick(cell) {
  if (ticked.includes(cell.value)) ticked = ticked.filter((name) => name !== cell.value);
  else if (picks() === "several") ticked = [...ticked, cell.value].slice(0, byId("send-cells").dataset.most);
  else if (ticked.length && isStraight(cellNamed(ticked[0]), cell)) return finish([ticked[0], cell.value]);
  else ticked = [cell.value];
  paint();
}

// A finger wanders, so the line snaps to the nearest of the eight ways.
function snapped(start, [x, y]) {
  const [across, down] = [x - middle(start)[0], y - middle(start)[1]];
  const angle = (Math.round(Math.atan2(down, across) / (Math.PI / 4)) * Math.PI) / 4;
  const [right, below] = [Math.round(Math.cos(angle)), Math.round(Math.sin(angle))];
  for (let steps = Math.round((across * right + down * below) / (right ** 2 + below ** 2)); steps > 0; steps--) {
    const end = cellAt(row(start) + steps * below, column(start) + steps * right);
    if (end?.value) return end;
  }
  return start;
}

addEventListener("pointerdown", (event) => {
  if (picks() === "line" && cellOf(event)?.value && !isStray(event)) swipe = { start: cellOf(event), end: cellOf(event) };
});

addEventListener("pointermove", (event) => {
  if (!swipe) return;
  swipe.end = snapped(swipe.start, under(event));
  paint();
});

for (const name of ["pointerup", "pointercancel"]) {
  addEventListener(name, () => {
    if (!swipe) return;
    const { start, end } = swipe;
    swipe = null;
    if (name === "pointercancel") paint();
    else if (start === end) tick(start);
    else finish([start.value, end.value]);
  });
}

addEventListener("click", (event) => {
  if (event.target.closest("#send-cells")) finish(ticked);
  else if (cellOf(event)?.value && (picks() === "several" || (picks() === "line" && event.detail === 0))) tick(cellOf(event));
});

// Space ticks a cell, and so does Enter until there are enough to send.
addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || byId("send-cells")?.disabled !== false || event.target.closest("#reply button, a, summary")) return;
  event.preventDefault();
  finish(ticked);
});

watch(() => {
  const now = byId("reply")?.dataset.n;
  if (now !== prompt && picks() !== "line") ticked = [];
  if (picks() !== "line") swipe = null;
  prompt = now;
  paint();
});
