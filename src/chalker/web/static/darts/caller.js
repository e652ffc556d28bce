// The spoken caller. It uses only voices on this device, since any other would send names and scores away.
import { useEffect, useRef, useState } from "preact/hooks";
import { listed } from "../ui/index.js";
import { worth } from "./darts.js";

const speech = /** @type {SpeechSynthesis | undefined} */ (globalThis.speechSynthesis);

function localVoice() {
  const voices = speech?.getVoices().filter((voice) => voice.localService && voice.lang.startsWith("en")) ?? [];
  return voices.find((voice) => voice.lang.endsWith("GB")) ?? voices[0];
}

/** The call for the visit that has just ended. @param {View} view */
export function call(view) {
  /** @type {import("./darts.js").Visit | null} */
  const visit = view.last_visit;
  if (view.over) return visit?.won.length ? `Game shot, and the match. ${view.result}` : view.result;
  if (!visit) return "";
  if (visit.won.length) return `Game shot, and the leg, ${listed(visit.won.map((index) => view.players[index].name))}.`;
  const score = { 0: "No score", 180: "One hundred and eighty" }[worth(visit)] ?? worth(visit);
  const next = view.players[/** @type {number} */ (view.turn)];
  return `${score}.${view.checkout ? ` ${next.name}, you require ${next.score}.` : ""}`;
}

/** Calls each visit as it ends, while `on`. Returns whether this device has a voice to do it with. @param {PageProps} props @param {boolean} on */
export function useCaller({ view, cause }, on) {
  const [voice, setVoice] = useState(localVoice);
  useEffect(() => {
    const update = () => setVoice(localVoice());
    update();
    speech?.addEventListener("voiceschanged", update);
    return () => speech?.removeEventListener("voiceschanged", update);
  }, []);

  const visit = view.last_visit?.number;
  const called = useRef(visit);
  useEffect(() => {
    const isNew = visit !== called.current && (cause === "play" || cause === "computer");
    called.current = visit;
    if (!on || !voice || !isNew) return;
    const words = new SpeechSynthesisUtterance(call(view));
    words.voice = voice;
    words.lang = voice.lang;
    speech?.cancel();
    speech?.speak(words);
  }, [visit]);
  return voice !== undefined;
}
