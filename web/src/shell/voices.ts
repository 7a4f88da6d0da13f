// Choosing a voice. Browsers list them in no useful order, and Safari calls each one the default.
// The names and the spellings of tags are from Hadrien Gardeur's web-speech-recommended-voices.
import { attempt } from "./storage";

/** Apple's joke and robot voices, and eSpeak's. Some browsers give only the name. */
const oddName =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Good News|Jester|Organ|Superstar|Trinoids|Whisper|Wobble|Zarvox|Fred|Junior|Kathy|Ralph|Eddy|Flo|Grandma|Grandpa|Jacques|Reed|Rocko|Sandy|Shelley|eSpeak)\b/;
const oddSource = /com\.apple\.(eloquence|speech\.synthesis\.voice\.(?!Alex)[A-Z])/;

/** A Mac translates its jokes' names, which are all in American English, but not this one. */
const plainName = /^Samantha\b/;

/** Reads "de-DE", "de_DE", "zh-Hant-HK" and Android's "deu-DEU-f000". */
function partsOf(tag: string) {
  const [first = "", ...rest] = tag.split(/[-_]/);
  const region = rest.find((part) => /^[a-z]{2,3}$/i.test(part))?.toUpperCase() ?? "";
  // There may be hundreds of voices, and only three letters need looking up.
  const language = first.length > 2 ? attempt(() => new Intl.Locale(first).language, first) : first;
  return { language, region };
}

/** A region's three letters nearly always hold its two: GBR and GB, MEX and MX. */
const isIn = (voice: SpeechSynthesisVoice, [first, second]: string) =>
  new RegExp(`^${first}.?${second}`).test(partsOf(voice.lang).region);

export function voiceFor(tag: string, among: SpeechSynthesisVoice[]) {
  const { language, region = "" } = new Intl.Locale(tag).maximize();
  const isCantonese = (voice: SpeechSynthesisVoice) =>
    language === "zh" && (isIn(voice, "HK") || /[-_](yue|MO|MAC)/.test(voice.lang));
  const fitting = among.filter(
    (voice) => partsOf(voice.lang).language === language && !isCantonese(voice),
  );
  const ownRegion = partsOf(navigator.language).region;
  const wishes: ((voice: SpeechSynthesisVoice) => boolean)[] = [
    (voice) => !oddName.test(voice.name) && !oddSource.test(voice.voiceURI),
    (voice) => isIn(voice, ownRegion),
    (voice) => voice.default,
    (voice) => isIn(voice, region),
    (voice) => plainName.test(voice.name),
  ];
  return wishes.reduce((left, wish) => (left.some(wish) ? left.filter(wish) : left), fitting)[0];
}
