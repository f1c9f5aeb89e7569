// Picking a cell: a tap or Enter, and for its alternate a switch, a long press or a right click.
// Where a cell takes a value, a tap only chooses it.
import { cellAt, cellOf, column, picks, row } from "/assets/board.js";
import { byId, watch } from "/assets/page.js";
import { isSending, send } from "/assets/replies.js";
import { isStray } from "/assets/taps.js";

const LONG_PRESS = 450;
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
let switchedOn = false; // whether a tap gives the alternate
let focused = null; // the one cell that Tab stops at
let held = false; // whether this press has acted already
let timer;

const current = () => document.querySelector("#board [data-cell][tabindex='0']");

function pick(cell, label) {
  if (!cell?.value || picks() !== "cell") return;
  cell.classList.add("pending");
  send({ name: "pick", value: label ? `${cell.value} ${label}` : cell.value, cell: cell.dataset.cell });
}

// Where the alternate is switched on, the long way gives the plain pick.
function pickOther(cell) {
  if (held || !byId("alternate") || byId("values")) return;
  held = true;
  navigator.vibrate?.(20);
  pick(cell, switchedOn ? null : byId("alternate").dataset.label);
}

function paint() {
  const cells = [...document.querySelectorAll("#board button")];
  const stop = cells.find((cell) => cell.dataset.cell === focused) ?? cells.find((cell) => cell.value) ?? cells[0];
  for (const cell of cells) {
    cell.tabIndex = cell === stop ? 0 : -1;
    cell.classList.toggle("chosen", cell === stop && byId("values") !== null);
    cell.classList.toggle("in-line", byId("values") !== null && (row(cell) === row(stop) || column(cell) === column(stop)));
    if (!isSending()) cell.classList.remove("pending");
  }
  byId("alternate")?.setAttribute("aria-pressed", switchedOn);
}

function put(button) {
  if (button.id !== "alternate") pick(current(), button.dataset.label + (switchedOn && byId("alternate") ? ` ${byId("alternate").dataset.label}` : ""));
  else switchedOn = !switchedOn;
  paint();
}

function point(cell) {
  focused = cell.dataset.cell;
  paint();
}

addEventListener("pointerdown", (event) => {
  held = false;
  const cell = cellOf(event);
  if (cell && event.button === 0 && !isStray(event)) timer = setTimeout(() => pickOther(cell), LONG_PRESS);
});
for (const name of ["pointerup", "pointercancel"]) addEventListener(name, () => clearTimeout(timer));

addEventListener("contextmenu", (event) => {
  if (!cellOf(event)) return;
  event.preventDefault();
  pickOther(cellOf(event));
});

addEventListener("click", (event) => {
  const labelled = event.target.closest("[data-label]");
  const cell = cellOf(event);
  if (labelled) {
    put(labelled);
  } else if (cell && picks()) {
    event.preventDefault();
    point(cell);
    if (!held && !byId("values")) pick(cell, switchedOn ? byId("alternate")?.dataset.label : null);
  }
});

addEventListener("focusin", (event) => cellOf(event) && point(cellOf(event)));

addEventListener("keydown", (event) => {
  held = false;
  const cell = current();
  if (!cell || event.ctrlKey || event.metaKey || event.altKey || event.target.closest("input")) return;
  const labelled = [...document.querySelectorAll("[data-label]")].find((each) => each.textContent[0].toLowerCase() === event.key.toLowerCase());
  if (STEPS[event.key]) {
    event.preventDefault();
    const [down, right] = cellOf(event) || byId("values") ? STEPS[event.key] : [0, 0];
    cellAt(row(cell) + down, column(cell) + right)?.focus();
  } else if (labelled && focused && !event.repeat) {
    if (byId("values")) put(labelled);
    else pick(cell, labelled.dataset.label);
  }
});

watch(paint);
