// The chosen game's players and options, and the button that starts it.
import { useRef, useState } from "preact/hooks";
import { fairHandicaps } from "../club/roster.js";
import { screen, show } from "../shell/navigation.js";
import { Session } from "../shell/session.js";
import { library } from "../storage/library.js";
import { Button, IconButton, TaskButton } from "../ui/button.js";
import { confirm, Dialog } from "../ui/dialog.js";
import { listed, sentence } from "../ui/format.js";
import { classes, html } from "../ui/html.js";
import { toast } from "../ui/notices.js";
import { useDraft } from "./draft.js";
import { describe, Fields } from "./fields.js";
import { notePlayed } from "./groups.js";
import { filesOf, forget, savePreset } from "./own-games.js";
import { Players } from "./players.js";

/** @typedef {{offer: Offer, draft: import("./draft.js").Draft, onPick(offer: Offer): void, onClose(): void}} DialogProps */

/** @param {{offer: Offer, isOwn: boolean, onPick(offer: Offer): void}} props */
export function Setup({ offer, isOwn, onPick }) {
  const draft = useDraft(offer);
  const [dialog, setDialog] = useState(/** @type {"options" | "preset" | "rules" | null} */ (null));
  const [problem, setProblem] = useState("");

  const { shared, game, players } = draft;
  // The numbers that every match has, such as its length, are worth their room on the page.
  const upFront = shared.filter((option) => option.kind === "number" && option.default !== null).slice(0, 2);
  const others = shared.filter((option) => !upFront.includes(option));

  const canSuggest = game.handicap && players.seats.length > 1 && library.value.matches.length > 0;

  const start = async () => {
    setProblem("");
    const from = screen.value;
    players.rememberPlayers();
    try {
      const session = await Session.create(await draft.request(), filesOf(offer));
      notePlayed(offer);
      if (screen.value === from) show({ name: "match", session });
    } catch (error) {
      setProblem(sentence(/** @type {Error} */ (error).message));
    }
  };
  const remove = async () => {
    const text = "Matches that were played with it stay in the history.";
    if (await confirm({ title: `Remove ${offer.title}?`, text, action: "Remove", danger: true })) await forget(offer);
  };

  const dialogProps = { offer, draft, onPick, onClose: () => setDialog(null) };
  return html`<section class="setup" aria-label="New game">
    <div class="setup-fields">
      <div class="setup-head">
        <div><h2>${game.title}</h2><small class=${classes("setup-summary", game !== offer && "changed")}>${game.summary}</small></div>
        ${game.rules?.length > 0 && html`<${IconButton} icon="book" label="How to play" onClick=${() => setDialog("rules")} />`}
        ${isOwn && html`<${IconButton} icon="trash" label=${`Remove ${offer.title}`} onClick=${remove} />`}
      </div>
      <${Players} offer=${offer} draft=${draft} />
      <div><${Fields} options=${upFront} values=${draft.options} onChange=${draft.setOptions} /></div>
      ${describe(others, draft.options) && html`<small>${describe(others, draft.options)}</small>`}
      <div class="row">
        ${others.length > 0 && html`<${Button} icon="sliders" onClick=${() => setDialog("options")}>Options<//>`}
        ${Object.keys(draft.options).length > 0 && html`<${Button} onClick=${() => setDialog("preset")}>Save as preset<//>`}
        ${canSuggest && html`<${TaskButton} onClick=${() => suggestHandicaps(offer, draft)}>Suggest fair handicaps<//>`}
      </div>
    </div>
    <div class="setup-go">
      ${problem && html`<p class="problem" role="alert">${problem}</p>`}
      <small class="setup-reminder" aria-hidden="true">${game.title} · ${listed(players.names)}</small>
      <${TaskButton} kind="primary" class="large" onClick=${start}>New game<//>
    </div>
    ${dialog === "options" && html`<${OptionsDialog} ...${dialogProps} />`}
    ${
      dialog === "rules" &&
      html`<${Dialog} title=${game.title} onClose=${dialogProps.onClose}>${game.rules.map((line) => html`<p>${line}</p>`)}<//>`
    }
    ${dialog === "preset" && html`<${PresetDialog} ...${dialogProps} />`}
  </section>`;
}

/** They hold for this match only, since they depend on the opponents. @param {Offer} offer @param {import("./draft.js").Draft} draft */
async function suggestHandicaps(offer, { options, players, values, game }) {
  const option = String(game.handicap?.option);
  try {
    const fair = (await fairHandicaps(offer, options, players.names))[option] ?? {};
    const isLevel = new Set(players.names.map((name) => fair[name])).size === 1;
    const suggested = players.names.map((name, index) => ({ ...values[index], [option]: isLevel ? null : fair[name] }));
    players.assign(players.seats, suggested, { lasting: false });
    toast(
      isLevel
        ? "Their ratings do not set them apart, so they start level."
        : "These handicaps come from the ratings, and hold for this match.",
      "info",
    );
  } catch (error) {
    toast(/** @type {Error} */ (error).message);
  }
}

/** @param {DialogProps} props */
function OptionsDialog({ offer, draft, onClose }) {
  const actions = html`<${Button} disabled=${!Object.keys(draft.options).length} onClick=${() => draft.setOptions({})}>Reset<//>
    <${Button} kind="primary" onClick=${onClose}>Done<//>`;
  return html`<${Dialog} title=${`${offer.title} options`} actions=${actions} onClose=${onClose}>
    <${Fields} options=${draft.shared} values=${draft.options} explain obstacle=${draft.obstacle} onChange=${draft.setOptions} />
  <//>`;
}

/** @param {DialogProps} props */
function PresetDialog({ offer, draft, onPick, onClose }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const save = async () => {
    const name = input.current?.value.trim();
    if (!name) return toast("Give the preset a name.");
    try {
      const preset = await savePreset(offer, name, draft.options, draft.players.names);
      if (!preset) return;
      draft.setOptions({});
      onClose();
      onPick(preset);
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
    }
  };
  return html`<${Dialog} title="Save as preset" onClose=${onClose} actions=${html`<${TaskButton} kind="primary" onClick=${save}>Save<//>`}>
    <p>${offer.title} · ${describe(offer.options, draft.options)}</p>
    <input ref=${input} type="text" aria-label="Preset name" placeholder="Tuesday league" maxlength="60" autofocus
      onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && !event.repeat && save()} />
  <//>`;
}
