// Reading aloud, with the device's own voices only: any other would send the words to a server.
import { signal } from "./signal";
import { voiceFor } from "./voices";

const speech: SpeechSynthesis | undefined = window.speechSynthesis;

const localVoices = () => speech?.getVoices().filter((voice) => voice.localService) ?? [];

/** Browsers find their voices some time after the page starts. */
export const voices = signal(localVoices());
if (speech) speech.onvoiceschanged = () => voices.set(localVoices());

export function say(text: string, language: string) {
  const voice = voiceFor(language, voices.get());
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(text);
  Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 });
  speech?.speak(utterance);
}

export const hush = () => speech?.cancel();

// What was being read is out of date as soon as the player acts.
addEventListener("click", hush, true);
addEventListener("hashchange", hush);
