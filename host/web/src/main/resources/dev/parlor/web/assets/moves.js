// Tiles that move or turn over are seen to.
import { cellNamed } from "/assets/board.js";
import { mayMove } from "/assets/effects.js";
import { byId, watch } from "/assets/page.js";

const TIMING = { duration: 160, easing: "ease-out" };

let before = [];
let step = null;

const once = (tiles, face) => face && tiles.filter((tile) => tile.face === face).length === 1;

watch(() => {
  const cells = [...document.querySelectorAll("#board [data-cell]")];
  const now = cells.map((cell) => ({
    name: cell.dataset.cell,
    face: cell.matches(".is-input") ? "" : (cell.firstElementChild.dataset.face ?? cell.querySelector("img")?.src),
    covered: cell.matches(".is-covered"),
    judged: cell.matches(".is-right, .is-near, .is-absent"),
  }));
  if (now.length === before.length && byId("match")?.dataset.step !== step && mayMove()) {
    now.forEach((tile, at) => {
      const twin = once(now, tile.face) && once(before, tile.face) && before.find((old) => old.face === tile.face).name;
      const from = cellNamed(cells[at].dataset.from ?? twin);
      const face = cells[at].firstElementChild;
      if (tile.covered !== before[at].covered || (tile.judged && !before[at].judged)) {
        face.animate({ transform: ["rotateY(90deg)", "none"] }, { ...TIMING, duration: 260 });
      } else if (from && from !== cells[at]) {
        const [was, is] = [from, cells[at]].map((cell) => cell.getBoundingClientRect());
        face.animate({ transform: [`translate(${was.x - is.x}px, ${was.y - is.y}px)`, "none"], zIndex: [1, 1] }, TIMING);
      }
    });
  }
  before = now;
  step = byId("match")?.dataset.step;
});
