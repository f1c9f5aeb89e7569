// Plays what the server dictates, and lets a teacher listen to it first.
import { byId, watch } from "/assets/page.js";

// Safari lets a script play an element only once a tap has, so there is just the one.
const player = new Audio();
const root = document.documentElement.classList;
let played = null;

function play(address) {
  root.remove("unheard");
  player.src = address;
  // A browser that wants a tap first gets one at Say it again.
  player.play().catch(() => {});
}

player.addEventListener("error", () => root.add("unheard"));

addEventListener("click", ({ target }) => {
  if (target.closest("#replay, [data-listen]")) play(target.closest("[data-sound]").dataset.sound);
});

for (const name of ["pointerup", "keydown"]) addEventListener(name, () => byId("match") && !player.src && player.load(), true);

watch(() => {
  const sound = byId("hearing")?.dataset.sound;
  const now = sound ? `${byId("match").dataset.step} ${sound}` : null;
  if (now === played) return;
  played = now;
  if (sound) play(sound);
  else player.pause();
});
