// Spelling a word by tapping or sliding over tiles.
import { cellAt, cellOf, column, drawLine, middle, picks, row, under } from "/assets/board.js";
import { byId, watch } from "/assets/page.js";
import { isStray } from "/assets/taps.js";

/** Only the middle of a tile counts, so that a diagonal does not clip its neighbours. */
const REACH = 0.42;
const BOUNCE = 300;

let path = [];
let press = null;
let lastTap = null;

const head = () => path[path.length - 1];
const spelt = () => path.map((tile) => tile.firstElementChild.dataset.face).join("");
const tileOf = (event) => (picks() === "trace" && cellOf(event)?.value ? cellOf(event) : null);

function touches(tile, other) {
  const rows = Math.abs(row(tile) - row(other));
  const columns = Math.abs(column(tile) - column(other));
  return "diagonals" in byId("reply").dataset ? Math.max(rows, columns) === 1 : rows + columns === 1;
}

/** Marks the path, which lasts only while the box holds what it spells. */
export function paintPath(finger) {
  if (byId("text")?.value !== spelt()) path = [];
  if (picks() === "line") return;
  drawLine([...path.map(middle), ...(finger && path.length ? [finger] : [])]);
  for (const tile of document.querySelectorAll("[data-picks=trace] [value]")) tile.setAttribute("aria-pressed", path.includes(tile));
}

function spell(tiles, finger) {
  path = tiles;
  byId("text").value = spelt();
  paintPath(finger);
}

// A tile on the path shortens it, and one that does not touch it starts another.
function tap(tile) {
  const at = path.indexOf(tile);
  if (at >= 0) spell(path.slice(0, tile === head() ? at : at + 1));
  else spell(path.length && touches(tile, head()) ? [...path, tile] : [tile]);
}

addEventListener("pointerdown", (event) => {
  const tile = tileOf(event);
  if (!tile || isStray(event)) return;
  press = { tile, slid: false, selected: path.includes(tile) };
  if (!press.selected) tap(tile);
});

// A slide is a whole word, from the tile where it starts.
addEventListener("pointermove", (event) => {
  if (!press || picks() !== "trace") return;
  const [x, y] = under(event);
  const tile = cellAt(Math.floor(y), Math.floor(x));
  const reached = tile?.value && Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) < REACH;
  if (reached && !press.slid && touches(tile, press.tile)) {
    press.slid = true;
    path = [press.tile];
  }
  if (!reached || !press.slid || !path.length) paintPath([x, y]);
  else if (path.includes(tile)) spell(path.slice(0, path.indexOf(tile) + 1), [x, y]);
  else spell(touches(tile, head()) ? [...path, tile] : path, [x, y]);
});

for (const name of ["pointerup", "pointercancel"]) {
  addEventListener(name, ({ timeStamp }) => {
    const ended = press;
    press = null;
    if (!ended || picks() !== "trace") return;
    // The second half of a double tap would take the letter away again.
    const bounced = lastTap?.tile === ended.tile && timeStamp - lastTap.at < BOUNCE;
    lastTap = { tile: ended.tile, at: timeStamp };
    paintPath();
    if (name === "pointerup" && ended.slid && path.length > 1) byId("send").click();
    else if (name === "pointerup" && ended.selected && !ended.slid && !bounced) tap(ended.tile);
  });
}

addEventListener("click", (event) => event.detail === 0 && tileOf(event) && tap(tileOf(event)));
addEventListener("input", () => paintPath());
watch(() => paintPath());
