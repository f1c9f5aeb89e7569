// What the scripts for a board share: where its cells are, and the line that is being drawn on it.

export const cellOf = (event) => event.target.closest?.("#board [data-cell]");
export const cellNamed = (name, board = document.querySelector("#board")) => board?.querySelector(`[data-cell="${name}"]`);

/** Returns what a tap on the board does: "cell", "several", "line", "trace" or nothing. */
export const picks = () => document.querySelector("#board .cells")?.dataset.picks;

export const row = (cell) => cell.dataset.cell.slice(1) - 1;
export const column = (cell) => cell.dataset.cell.charCodeAt(0) - 97;
export const cellAt = (down, across) => (across < 0 || across > 25 ? null : cellNamed(String.fromCharCode(97 + across) + (down + 1)));
export const middle = (cell) => [column(cell) + 0.5, row(cell) + 0.5];

/** Returns where a pointer is, in cells from the board's corner. */
export function under({ clientX, clientY }) {
  const paths = document.querySelector("#board .paths");
  const box = paths.getBoundingClientRect();
  const { width, height } = paths.viewBox.baseVal;
  return [((clientX - box.x) * width) / box.width, ((clientY - box.y) * height) / box.height];
}

export function drawLine(points, board = document.querySelector("#board .cells")) {
  board?.classList.toggle("tracing", points.length > 0);
  board?.querySelector(".paths path").setAttribute("d", points.length ? `M${points[0]}L${points.join(" ")}` : "");
}
