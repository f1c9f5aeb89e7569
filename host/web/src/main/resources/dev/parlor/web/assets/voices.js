// Picks the best of this device's voices for a language.

/** Apple's joke and robot voices. Their names are translated, and their addresses are not. */
const NOVELTY = /\b(Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good ?News|Hysterical|Jester|Organ|Princess|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
const ROBOTIC = /espeak|eloquence|^(Eddy|Flo|Fred|Grandma|Grandpa|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)\b/i;
const FINE = /premium|enhanced|natural|siri/i;
/** Where the names are translated and the addresses are just the names, these still tell Apple's usual voices. */
const USUAL = /^(Samantha|Daniel|Karen|Moira|Tessa|Rishi|Thomas|Amélie|Anna|Mónica|Paulina|Yelda)\b/;

/** Android writes en_GB, and its Firefox eng-GBR-f00. */
function parts(tag) {
  const [language, region = ""] = tag.split(/[-_]/);
  try {
    return [Intl.getCanonicalLocales(language)[0], region.slice(0, 2).toUpperCase()];
  } catch {
    return ["", ""];
  }
}

/** Returns those that speak a language without the network, the best first. */
export function voicesFor(tag, all) {
  const [language, region] = parts(tag);
  const own = navigator.languages.map(parts).find(([each]) => each === language)?.[1];
  const named = (voice, pattern) => pattern.test(voice.name) || pattern.test(voice.voiceURI ?? "");
  const merit = (voice) =>
    -32 * named(voice, ROBOTIC) + 16 * (parts(voice.lang)[1] === (region || own)) + 8 * named(voice, FINE) + 4 * named(voice, USUAL) + voice.default;
  return all
    .filter((voice) => voice.localService && parts(voice.lang)[0] === language && !named(voice, NOVELTY) && !/\bnetwork\b/i.test(voice.name))
    .sort((one, other) => merit(other) - merit(one));
}
