import { useState } from "preact/hooks";
import { FileButton } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { Emblem, FAMILY_NAMES } from "./emblem.js";
import { openRulebooks } from "./own-games.js";

/** @typedef {import("./own-games.js").Verdict} Verdict */

/** @param {{offers: Offer[], chosen: Offer, onPick(offer: Offer): void, onFamily(family: string): void}} props */
export function Picker({ offers, chosen, onPick, onFamily }) {
  const [verdicts, setVerdicts] = useState(/** @type {Verdict[]} */ ([]));
  const [checking, setChecking] = useState(false);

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
    aria-pressed=${offer === chosen} onClick=${() => onPick(offer)}>
    <strong>${offer.title}</strong><span>${offer.summary}</span>
  </button>`;

  return html`<section class="picker" aria-label="Games">
    <div class="families" role="group" aria-label="Kind of game">
      ${Object.entries(FAMILY_NAMES).map(
        ([family, name]) => html`<button type="button" data-family=${family} aria-pressed=${family === chosen.family}
          onClick=${() => onFamily(family)}><${Emblem} family=${family} />${name}</button>`,
      )}
    </div>
    <div class="games">
      ${offers.filter((offer) => offer.family === chosen.family).map(card)}
      ${
        chosen.family === "race" &&
        html`<${FileButton} class="open-rulebook" icon="book" aria-busy=${checking} onFiles=${open}>
          Open a rulebook${checking && html`<span class="spinner" />`}
        <//>`
      }
    </div>
    ${verdicts.length > 0 && html`<${Verdicts} verdicts=${verdicts} onClose=${() => setVerdicts([])} />`}
  </section>`;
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
