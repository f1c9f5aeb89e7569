// Sizes the match to the screen, so that nothing has to scroll while a prompt is open.
import { byId, watch } from "/assets/page.js";

const SMALLEST = 0.5;
const SMALLEST_TABLE = 0.7;
const READABLE = 0.85;
const MOST_ROWS = 3;

const tooWide = (box) => box.scrollWidth > box.clientWidth + 1;
const overflows = (box) => box.scrollHeight > box.clientHeight + 1 || [box, ...box.querySelectorAll("button > span, p, pre")].some(tooWide);

/** Shrinks a face until it fits its tile. One of two letters fits as it is. */
function fitFaces() {
  for (const face of document.querySelectorAll(".cell > span")) {
    face.style.removeProperty("--face");
    if (!face.matches(".length3 > *, .wide-cells .length2 > *")) continue;
    for (let scale = 0.9; scale > 0.15 && (tooWide(face) || face.scrollHeight > face.clientHeight + 1); scale *= 0.9) face.style.setProperty("--face", scale);
  }
}

/** On a phone the board takes what it needs, and leaves the rest, or at least a share, to what stands under it. */
function fitBoard(match, board, cells) {
  const [rows, columns] = [cells.children.length - 1, cells.firstElementChild.children.length];
  match.style.removeProperty("--board");
  const side = byId("side");
  const stacked = side && side.offsetLeft < board.offsetLeft + board.offsetWidth;
  const share = side?.querySelector(".cells, img") ? 0.62 : byId("keys") ? 0.85 : 0.76;
  const height = stacked ? (board.clientHeight + side.clientHeight) * share : board.clientHeight;
  const wide = Math.floor(Math.min(board.clientWidth / columns, cells.matches(".wide-cells") ? 240 : Math.min(130, height / rows)));
  const high = Math.floor(Math.min(wide, height / rows));
  board.style.setProperty("--cell", `${high}px`);
  board.style.setProperty("--wide", `${wide}px`);
  if (stacked) match.style.setProperty("--board", `${high * rows}px`);
}

function fit() {
  for (const cells of document.querySelectorAll(".cells")) {
    cells.style.setProperty("--columns", cells.firstElementChild.children.length);
    cells.style.setProperty("--lines", cells.children.length - 1);
  }
  if (byId("match")) fitMatch(byId("match"));
  fitFaces();
}

/** The reason for a miss is there to be read, so it takes room from the question before it shrinks much. */
function makeRoomForReason(match, verdict) {
  match.style.removeProperty("--told");
  if (match.dataset.turn !== "missed") return;
  verdict.style.setProperty("--fit", READABLE);
  for (let rows = 1.4; rows < MOST_ROWS && overflows(verdict); rows += 0.3) match.style.setProperty("--told", rows);
}

function fitMatch(match) {
  // A tablet's keyboard covers part of the window without making it smaller.
  const seen = window.visualViewport;
  const covered = seen && seen.scale === 1 && seen.height < innerHeight - 1;
  match.style.height = covered ? `${seen.height}px` : "";
  match.style.top = covered ? `${seen.offsetTop}px` : "";

  makeRoomForReason(match, byId("verdict"));
  const cells = document.querySelector("#board .cells");
  if (cells) fitBoard(match, byId("board"), cells);
  byId("side")?.style.setProperty("--room", `${byId("side").clientHeight}px`);
  for (const box of match.querySelectorAll(".fitted")) {
    const smallest = box.querySelector("table, .list") ? SMALLEST_TABLE : SMALLEST;
    let scale = 1;
    box.classList.remove("crowded");
    do {
      box.style.setProperty("--fit", scale);
      scale -= 0.05;
    } while (scale > smallest - 0.01 && overflows(box));
    box.classList.toggle("crowded", overflows(box));
  }
  const current = document.querySelector("#side .current");
  if (current) byId("side").scrollTop = current.offsetTop;
  // What is still too long is a history, whose end matters most.
  byId("stage").scrollTop = byId("stage").querySelector("table") ? byId("stage").scrollHeight : 0;
}

watch(fit);
addEventListener("resize", fit);
for (const name of ["resize", "scroll"]) window.visualViewport?.addEventListener(name, fit);
document.fonts.addEventListener("loadingdone", fit);
document.fonts.ready.then(fit);
