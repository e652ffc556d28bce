// The spoken caller. It uses only voices on this device, since any other would send names and scores away.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { sentence } from "../ui/index.js";

const speech = /** @type {SpeechSynthesis | undefined} */ (globalThis.speechSynthesis);

function localVoice() {
  const voices = speech?.getVoices().filter((voice) => voice.localService && voice.lang.startsWith("en")) ?? [];
  return voices.find((voice) => voice.lang.endsWith("GB")) ?? voices[0];
}

/** The call for the visit that has just ended. @param {Darts.DartsView} view */
export function call({ last_visit: visit, announcement, result, turn, players, checkout, finish }) {
  if (turn === null) return visit?.won.length ? `Game shot, and the match. ${result}` : (result ?? "");
  if (!visit) return "";
  const news = announcement && `${sentence(announcement.label)} ${sentence(announcement.text)}`;
  if (news && visit.won.length) return news;
  const score = visit.call === "180" ? "One hundred and eighty" : visit.call;
  const required = checkout && finish && `${players[turn].name}, you require ${finish}.`;
  return [sentence(score), news, required].filter(Boolean).join(" ");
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

/** Calls each visit as it ends, while `on`. Returns whether this device has a voice to do it with. @param {PageProps<Darts.DartsView>} props @param {boolean} on */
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
