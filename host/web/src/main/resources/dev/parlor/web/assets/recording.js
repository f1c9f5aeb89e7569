// Takes a teacher's own voice, from the microphone or from a file. It is sent as WAV, which every pupil's device plays.
import { ask, byId, inTurn, refresh, toast } from "/assets/page.js";

const RATE = 22050;
const LONGEST = 30;

let recorder = null;

document.documentElement.classList.toggle("no-microphone", !navigator.mediaDevices || !window.MediaRecorder);

async function wave(blob) {
  // Safari 15 decodes at no lower rate.
  const sound = await new OfflineAudioContext(1, 1, 2 * RATE).decodeAudioData(await blob.arrayBuffer());
  const channels = [...Array(sound.numberOfChannels).keys()].map((each) => sound.getChannelData(each));
  const samples = Int16Array.from({ length: sound.length / 2 }, (_, at) => {
    const level = channels.reduce((sum, channel) => sum + channel[2 * at] + channel[2 * at + 1], 0) / (2 * channels.length);
    return Math.max(-1, Math.min(1, level)) * 32767;
  });
  const size = samples.byteLength;
  return new Blob(["RIFF", Uint32Array.of(36 + size), "WAVEfmt ", Uint32Array.of(16), Uint16Array.of(1, 1), Uint32Array.of(RATE, 2 * RATE), Uint16Array.of(2, 16), "data", Uint32Array.of(size), samples]);
}

/** Without a sound it removes the recording. */
function save(control, blob) {
  inTurn(async () => {
    const fields = new FormData();
    try {
      if (blob) fields.append("file", await wave(blob), "voice.wav");
      else fields.append("remove", "");
    } catch {
      return toast(byId("paper").dataset.failed, 10_000);
    }
    const problem = (await ask(control.dataset.sound, fields, 1))?.querySelector("#problem .refusal");
    if (problem) toast(problem.textContent, 10_000);
    else if (byId("seed")) byId("seed").dispatchEvent(new Event("change", { bubbles: true }));
    else refresh();
  });
}

async function record(button) {
  if (recorder) return recorder.stop?.();
  recorder = {};
  const microphone = await navigator.mediaDevices.getUserMedia({ audio: true }).catch(() => null);
  if (!microphone) {
    recorder = null;
    return toast(byId("paper").dataset.denied, 10_000);
  }
  const label = button.textContent;
  const own = (recorder = new MediaRecorder(microphone));
  own.ondataavailable = ({ data }) => {
    microphone.getTracks().forEach((track) => track.stop());
    recorder = null;
    button.textContent = label;
    button.removeAttribute("aria-pressed");
    save(button.closest("[data-sound]"), data);
  };
  own.start();
  button.textContent = byId("paper").dataset.stop;
  button.setAttribute("aria-pressed", "true");
  setTimeout(() => own.state === "recording" && own.stop(), LONGEST * 1000);
}

addEventListener("click", ({ target }) => {
  if (target.closest("[data-record]")) record(target.closest("button"));
  if (target.closest("[data-remove]")) save(target.closest("[data-sound]"), null);
});

// The file is no part of a form that it may stand in.
addEventListener("change", (event) => {
  const control = event.target.closest(".sounds");
  if (!control) return;
  event.stopImmediatePropagation();
  if (event.target.files[0]) save(control, event.target.files[0]);
  event.target.value = "";
}, true);
