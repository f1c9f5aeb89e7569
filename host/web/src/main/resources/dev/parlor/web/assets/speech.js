// Reads the panel's speech aloud with a voice of this device. Without one, a dictation is shown and then covered.
import { isOn } from "/assets/effects.js";
import { byId, watch } from "/assets/page.js";
import { voicesFor } from "/assets/voices.js";

/** How long a word waits for a device's voices, which may come in several lots. One that comes later is used from then on. */
const LOADING = 4000;
/** Safari 15 never says when its voices have changed. */
const LOOK_AGAIN = 200;
const synth = window.speechSynthesis;
const root = document.documentElement.classList;
const failed = new Set();

let unlocked = false;
let said = null;
let waiting = false;
let since = null;

const voiceFor = (language) => voicesFor(language, synth?.getVoices() ?? []).find((voice) => !failed.has(voice.name + voice.lang));

function say() {
  const { speech, language } = byId("match")?.dataset ?? {};
  const voice = speech && voiceFor(language);
  waiting = Boolean(speech) && !voice;
  if (waiting) since ??= performance.now();
  root.toggle("voiced", Boolean(voice));
  root.toggle("unvoiced", waiting && (!synth || failed.size > 0 || performance.now() - since > LOADING));
  if (!voice) return;
  synth.cancel();
  if (!(byId("dictation") || isOn("sound"))) return;
  const words = Object.assign(new SpeechSynthesisUtterance(speech), { voice, lang: voice.lang, rate: 0.85 });
  // A browser that wants a tap first gets one at Say it again.
  words.onerror = ({ error }) => {
    if (["interrupted", "canceled", "not-allowed"].includes(error)) return;
    failed.add(voice.name + voice.lang);
    say();
  };
  synth.speak(words);
}

setInterval(() => waiting && say(), LOOK_AGAIN);
// Some browsers start to load their voices only when they are first asked for.
synth?.getVoices();

const isLooking = () => byId("dictation") && root.contains("unvoiced") && !root.contains("covered");

function cover() {
  root.add("covered");
  byId("text")?.focus({ preventScroll: true });
}

addEventListener("click", ({ target }) => {
  if (target.closest("[data-say]")) say();
  if (target.closest("#cover")) cover();
});

// The box keeps its focus, and a tablet its keyboard.
addEventListener("mousedown", (event) => event.target.closest("[data-say], #replay") && event.preventDefault());

// The first letter covers the word too, so it is never copied.
addEventListener("beforeinput", () => isLooking() && cover(), true);
addEventListener("keydown", (event) => event.key === "Enter" && !event.repeat && isLooking() && cover(), true);

// Safari speaks only once it has done so during a tap.
addEventListener("pointerup", () => {
  const voice = !unlocked && byId("match") && synth?.getVoices().find((each) => each.localService);
  if (!voice) return;
  unlocked = true;
  synth.speak(Object.assign(new SpeechSynthesisUtterance(""), { voice }));
}, true);

addEventListener("pagehide", () => synth?.cancel());

watch(() => {
  const { speech, step, turn } = byId("match")?.dataset ?? {};
  const now = speech ? `${step} ${turn} ${speech}` : null;
  if (now === said) return;
  said = now;
  root.remove("covered");
  synth?.cancel();
  say();
});
