// A direction, by a swipe or an arrow key, and a place on a slider.
import { byId, watch } from "/assets/page.js";
import { isSending, send } from "/assets/replies.js";
import { isStray } from "/assets/taps.js";

const SHORTEST_SWIPE = 24;

let start = null;
let prompt = null;

const steers = () => document.querySelector("#arrows :enabled") !== null;

addEventListener("keydown", (event) => {
  if (!event.key.startsWith("Arrow") || event.ctrlKey || event.metaKey || event.altKey) return;
  const slider = byId("slider");
  if (slider && event.target !== slider) {
    slider.focus();
    slider.stepUp(["ArrowRight", "ArrowUp"].includes(event.key) ? 1 : -1);
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    event.preventDefault();
  }
  if (!steers()) return;
  event.preventDefault();
  // A key that is held down must not run on after it is let go.
  if (!(event.repeat && isSending())) send({ name: "pick", value: event.key.slice(5).toLowerCase(), repeats: true });
});

addEventListener("pointerdown", (event) => (start = steers() && event.target.closest("#board, #stage") && !isStray(event) ? event : null));

addEventListener("pointermove", (event) => {
  if (!start || !event.buttons) return;
  const [across, down] = [event.clientX - start.clientX, event.clientY - start.clientY];
  if (Math.hypot(across, down) < SHORTEST_SWIPE) return;
  start = null;
  send({ name: "pick", value: Math.abs(across) > Math.abs(down) ? (across > 0 ? "right" : "left") : down > 0 ? "down" : "up", repeats: true });
});

addEventListener("click", (event) => {
  const nudge = event.target.closest("[data-nudges]");
  if (nudge) byId("slider").stepUp(nudge.dataset.nudges);
  if (event.target.closest("#send-place")) send({ name: "text", value: byId("slider").value, forThisPromptOnly: true });
});

watch(() => {
  const now = byId("reply")?.dataset.n;
  if (byId("slider") && now !== prompt) byId("slider").value = byId("slider").defaultValue;
  prompt = now;
});
