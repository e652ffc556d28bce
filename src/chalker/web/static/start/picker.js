import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { show } from "../shell/navigation.js";
import { Button, FileButton, IconButton, Segmented } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";
import { Emblem, FAMILY_NAMES } from "./emblem.js";
import { gamesFound, groupsOf } from "./groups.js";
import { openRulebooks } from "./own-games.js";

/** @typedef {import("./own-games.js").Verdict} Verdict */

/** @param {{offers: Offer[], chosen: Offer, onPick(offer: Offer): void, onFamily(family: string): void}} props */
export function Picker({ offers, chosen, onPick, onFamily }) {
  const [verdicts, setVerdicts] = useState(/** @type {Verdict[]} */ ([]));
  const [checking, setChecking] = useState(false);
  const [search, setSearch] = useState(/** @type {string | null} */ (null));
  const groups = groupsOf(offers.filter((offer) => offer.family === chosen.family));
  // A group that has been turned to is shown until another game is chosen.
  const [turned, turn] = useState({ to: "", from: "" });
  const turnedTo = turned.from === chosen.name && groups.find(({ value }) => value === turned.to);
  const group = turnedTo || (groups.find(({ games }) => games.includes(chosen)) ?? groups[0]);
  const shown = search?.trim() ? gamesFound(offers, search) : group.games;

  /** @param {Offer} offer */
  const pick = (offer) => {
    turn({ to: search === null ? group.value : "", from: offer.name });
    setSearch(null);
    onPick(offer);
  };

  /** @param {File[]} files */
  const open = async (files) => {
    setChecking(true);
    const all = await openRulebooks(files).finally(() => setChecking(false));
    setVerdicts(all.filter((verdict) => verdict.errors.length || verdict.warnings.length));
    const offer = all.findLast((verdict) => verdict.offer)?.offer;
    if (offer) onPick(offer);
  };

  /** @param {Offer} offer */
  const card = (offer) => html`<button type="button" class="game" key=${offer.name} data-game=${offer.name}
    aria-pressed=${offer === chosen} onClick=${() => pick(offer)}>
    ${search === null && group.recent.includes(offer) && html`<${Icon} name="history" />`}<strong>${offer.title}</strong><span>${offer.summary}</span>
  </button>`;

  return html`<section class="picker" aria-label="Games">
    <div class="families" role="group" aria-label="Kind of game">
      ${Object.entries(FAMILY_NAMES).map(
        ([family, name]) => html`<button type="button" data-family=${family} aria-pressed=${family === chosen.family}
          onClick=${() => {
            setSearch(null);
            onFamily(family);
          }}><${Emblem} family=${family} />${name}</button>`,
      )}
    </div>
    ${
      search !== null
        ? html`<${Search} text=${search} onChange=${setSearch} onEnter=${() => shown[0] && pick(shown[0])} />`
        : groups.length > 1 &&
          html`<div class="game-groups">
            <${Segmented} label="Group of games" value=${group.value} choices=${groups}
              onChange=${(/** @type {string} */ to) => turn({ to, from: chosen.name })} />
            <${IconButton} icon="search" label="Find a game" onClick=${() => setSearch("")} />
          </div>`
    }
    <div class="games">
      ${shown.length ? shown.map(card) : html`<p class="empty">No game fits that search.</p>`}
      ${
        chosen.family === "race" &&
        html`<${FileButton} class="open-rulebook" icon="book" aria-busy=${checking} onFiles=${open}>
          Open a rulebook${checking && html`<span class="spinner" />`}
        <//>
        <${Button} class="open-rulebook" icon="pencil" onClick=${() => show({ name: "drafts", from: chosen.name })}>Design a game<//>`
      }
    </div>
    ${verdicts.length > 0 && html`<${Verdicts} verdicts=${verdicts} onClose=${() => setVerdicts([])} />`}
  </section>`;
}

/** `onChange` gets null when the search is closed. @param {{text: string, onChange(text: string | null): void, onEnter(): void}} props */
function Search({ text, onChange, onEnter }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => input.current?.focus(), []);
  /** @param {KeyboardEvent} event */
  const onKey = ({ key }) => (key === "Enter" ? onEnter() : key === "Escape" && onChange(null));
  return html`<div class="game-groups">
    <input ref=${input} type="text" aria-label="Find a game" placeholder="Find a game" autocomplete="off" value=${text} onKeyDown=${onKey}
      onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => onChange(event.currentTarget.value)} />
    <${IconButton} icon="close" label="Close the search" onClick=${() => onChange(null)} />
  </div>`;
}

/** @param {{verdicts: Verdict[], onClose(): void}} props */
function Verdicts({ verdicts, onClose }) {
  return html`<${Dialog} title="Rulebook check" wide onClose=${onClose}>
    ${verdicts.map(
      ({
        file,
        errors,
        warnings,
      }) => html`<h3>${file} ${errors.length ? "cannot be played" : "can be played, with warnings"}</h3>
        <ul class="findings">
          ${errors.map((text) => html`<li class="error"><strong>Error</strong> ${text}</li>`)}
          ${warnings.map((text) => html`<li><strong>Warning</strong> ${text}</li>`)}
        </ul>`,
    )}
  <//>`;
}
