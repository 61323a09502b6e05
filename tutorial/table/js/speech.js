/** @import { Words } from "./screen.d.ts" */
import { inSpeech } from "./cards.js";
import { isOn } from "./settings.js";

const PACE = 0.9;

/** One that needs no network, which would cost data and be told what the learner reads. @param {string} lang */
export function localVoice(lang) {
  const voices = (globalThis.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && voice.lang.toLowerCase().split(/[-_]/)[0] === lang,
  );
  return voices.find((voice) => voice.default || voice.lang.endsWith("BD")) ?? voices[0];
}

export function stopReading() {
  globalThis.speechSynthesis?.cancel();
}

/** In place of whatever is being read. @param {string[]} texts @param {Words} words @param {string} lang */
export function speakOut(texts, words, lang) {
  const voice = isOn("voice") && texts.some(Boolean) && localVoice(lang);
  if (!voice) return;
  stopReading();
  for (const text of texts.filter(Boolean)) {
    const utterance = new SpeechSynthesisUtterance(inSpeech(text, words));
    speechSynthesis.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: PACE }));
  }
}

// A browser starts to look for its voices only when it is first asked.
if (isOn("voice")) localVoice("");
