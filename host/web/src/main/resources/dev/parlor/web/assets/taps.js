// A tap belongs to the screen that the player saw, and a double tap acts once, even across pages.
import { byId, watch } from "/assets/page.js";

const QUICK = 500;
const NEAR = 40;
/** On one control of one task, a second tap that takes this long is meant. */
const DELIBERATE = 300;
/** How long a screen that has changed by itself ignores taps. An ending waits until the tapping stops. */
const UNSEEN = 450;
const ENDING = { first: 900, pause: 700, most: 4000 };
const ACTS = "a, summary, button:not([type=button], [data-repeats]), #stay, #send-cells, [data-picks=several] button";

let last = JSON.parse(sessionStorage.getItem("tap"));
let repeating = false;
let screen = null;
let changed = null;

/** Returns whether the click in hand is one of several on one control, and so may wait behind another reply. */
export const isRepeating = () => repeating;

function controlOf(event) {
  const button = event.target.closest("#match button");
  return button && [byId("match").dataset.task, button.dataset.cell, button.value, button.textContent].join();
}

function isUnseen(event) {
  const now = performance.now();
  if (!changed || now > changed.until || event.target.closest("#bar")) return false;
  if (byId("end")) changed.until = Math.min(changed.at + ENDING.most, Math.max(changed.until, now + ENDING.pause));
  return true;
}

function isSecondTap(event) {
  // Cells are smaller than a finger's wobble, and are played quickly one after another.
  if (last?.cell && event.target.closest("[data-cell]")?.dataset.cell !== last.cell && event.target.closest("#match")) return false;
  return last !== null && Date.now() - last.at < QUICK && Math.hypot(event.clientX - last.x, event.clientY - last.y) < NEAR;
}

/** Returns whether a press was meant for a screen that has gone. */
export const isStray = (event) => isUnseen(event) || isSecondTap(event);

function remember(tap) {
  last = tap;
  sessionStorage.setItem("tap", JSON.stringify(tap));
}

function stop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener("click", (event) => {
  if (event.detail === 0) return; // from the keyboard or a script
  if (isUnseen(event)) return stop(event);
  const tap = { at: Date.now(), x: event.clientX, y: event.clientY, cell: event.target.closest("[data-cell]")?.dataset.cell, control: controlOf(event) };
  const second = isSecondTap(event);
  repeating = second && tap.control !== null && tap.control === last.control;
  if (second && !repeating) return stop(event);
  if (repeating && !last.run && !last.held && tap.at - last.at < DELIBERATE) {
    remember({ ...tap, held: true });
    return stop(event);
  }
  // A third tap shows that the second was no bounce.
  if (repeating && last.held) event.target.closest("button").click();
  remember(event.target.closest(ACTS) ? { ...tap, run: repeating } : null);
}, true);

for (const name of ["keydown", "input"]) {
  addEventListener(name, () => {
    if (last) remember(null);
    repeating = false;
    changed = null;
  }, true);
}

watch((reply) => {
  const now = byId("match") && [byId("match").dataset.turn, byId("match").dataset.task, byId("reply").dataset.n].join();
  const at = performance.now();
  if (screen && !now) changed = { at, until: at + ENDING.first };
  else if (screen && now !== screen && (!reply || reply.isDraft)) changed = { at, until: at + UNSEEN };
  screen = now;
});
