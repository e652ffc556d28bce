// The spoken caller. It uses only voices on this device, since any other would send names and scores away.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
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

/** @param {string} text @param {SpeechSynthesisVoice} voice */
function say(text, voice) {
  const words = new SpeechSynthesisUtterance(text);
  words.voice = voice;
  words.lang = voice.lang;
  speech?.speak(words);
}

let unlocked = false;

/** iOS stays silent until something has been said inside a tap, and a call comes only after the engine's answer. @param {SpeechSynthesisVoice | undefined} voice */
function useUnlocking(voice) {
  // At once, so that the tap which turns the caller on is still on its way up.
  useLayoutEffect(() => {
    const unlock = (/** @type {Event} */ { isTrusted }) => {
      if (!voice || unlocked || !isTrusted) return;
      unlocked = true;
      say("", voice);
    };
    for (const type of ["click", "keyup"]) addEventListener(type, unlock);
    return () => {
      for (const type of ["click", "keyup"]) removeEventListener(type, unlock);
    };
  }, [voice]);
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
  useUnlocking(on ? voice : undefined);

  const visit = view.last_visit?.number;
  const called = useRef(visit);
  useEffect(() => {
    const isNew = visit !== called.current && (cause === "play" || cause === "computer");
    called.current = visit;
    if (!on || !voice || !isNew) return;
    speech?.cancel();
    say(call(view), voice);
  }, [visit]);
  return voice !== undefined;
}
