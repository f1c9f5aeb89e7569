// Choices of which several are ticked, or all are put in order.
import { byId, watch } from "/assets/page.js";
import { send } from "/assets/replies.js";

let picked = [];
let prompt = null;

// What is ticked outlasts a reload.
const keptAs = () => `${byId("main").dataset.who} ${location.pathname} ${prompt}`;

function paint() {
  const buttons = [...document.querySelectorAll("#choices [data-toggles]")];
  if (!buttons.length) return;
  const ordered = "ordered" in byId("choices").dataset;
  for (const button of buttons) {
    const place = picked.indexOf(button.dataset.key) + 1;
    button.setAttribute("aria-pressed", place > 0);
    button.querySelector(".box").textContent = place === 0 ? "" : ordered ? place : "✓";
  }
  if (byId("send-picks")) byId("send-picks").disabled = picked.length < (ordered ? buttons.length : 1);
}

export function toggle({ dataset: { key } }) {
  picked = picked.includes(key) ? picked.filter((each) => each !== key) : [...picked, key];
  sessionStorage.setItem("ticks", JSON.stringify({ [keptAs()]: picked }));
  paint();
}

export const picks = () => (byId("send-picks") ? picked.join(" ") : "");

export function sendPicked() {
  if (!byId("send-picks").disabled) send({ name: "pick", value: picks(), forThisPromptOnly: true });
}

// What was picked stays in view while its verdict does.
watch(() => {
  const now = byId("reply")?.dataset.n;
  const fresh = now !== undefined && now !== prompt;
  prompt = now;
  if (fresh) picked = JSON.parse(sessionStorage.getItem("ticks"))?.[keptAs()] ?? [];
  paint();
});
