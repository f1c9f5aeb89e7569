// Sound and motion, each of which a player can switch off on this device.
import { watch } from "/assets/page.js";

/** Each note is a pitch in hertz, and a start and a length in seconds. */
const TUNES = {
  right: [[660, 0, 0.1], [880, 0.08, 0.18]],
  wrong: [[262, 0, 0.14], [220, 0.12, 0.22]],
  finished: [[523, 0, 0.14], [659, 0.12, 0.14], [784, 0.24, 0.35]],
  best: [[523, 0, 0.12], [659, 0.1, 0.12], [784, 0.2, 0.12], [1047, 0.3, 0.2], [784, 0.48, 0.1], [1047, 0.58, 0.5]],
};

const MOTIONS = {
  right: { transform: ["scale(0.9)", "scale(1.04)", "none"] },
  wrong: { transform: ["none", "translateX(-6px)", "translateX(6px)", "translateX(-3px)", "none"] },
  finished: { transform: ["scale(0.6)", "scale(1.15)", "none"] },
};

export const isOn = (name) => localStorage.getItem(name) !== "off";
export const mayMove = () => isOn("motion") && !matchMedia("(prefers-reduced-motion: reduce)").matches;

let audio = null;

function play(tune) {
  for (const [pitch, start, length] of tune) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: pitch });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, at).linearRampToValueAtTime(0.25, at + 0.015).exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}

/** Plays the sound of "right", "wrong", "finished" or "best", and moves an element to match. */
export function signal(name, element) {
  if (audio && isOn("sound")) play(TUNES[name]);
  if (mayMove()) {
    element?.animate(MOTIONS[name] ?? MOTIONS.finished, { duration: 320, easing: "ease-out" });
  }
}

function showSwitches() {
  document.documentElement.classList.toggle("still", !isOn("motion"));
  for (const control of document.querySelectorAll("[data-switch]")) {
    if (control.type === "checkbox") control.checked = isOn(control.dataset.switch);
    else control.setAttribute("aria-pressed", isOn(control.dataset.switch));
  }
}

addEventListener("click", (event) => {
  const name = event.target.closest("[data-switch]")?.dataset.switch;
  if (!name) return;
  localStorage.setItem(name, isOn(name) ? "off" : "on");
  showSwitches();
});

// A browser lets a page make sound only once it has been touched.
for (const name of ["pointerup", "keydown"]) {
  addEventListener(name, () => {
    if (!window.AudioContext || !isOn("sound") || !document.getElementById("match")) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  }, true);
}

watch(showSwitches);
