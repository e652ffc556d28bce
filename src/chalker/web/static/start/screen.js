import { build } from "chalker:build";
import { useState } from "preact/hooks";
import { BoardPanel } from "../board/panel.js";
import { SavedCompetition } from "../competition/saved.js";
import { deskKey, showDesk } from "../desk/link.js";
import { show } from "../shell/navigation.js";
import { applyUpdate, fetchApp, offline } from "../shell/offline.js";
import { library } from "../storage/library.js";
import { readSetting, useSetting, writeSetting } from "../storage/settings.js";
import { Button, IconButton } from "../ui/button.js";
import { html } from "../ui/html.js";
import { Banner } from "../ui/notices.js";
import { About } from "./about.js";
import { Logo } from "./emblem.js";
import { Picker } from "./picker.js";
import { SavedMatch } from "./saved-match.js";
import { Setup } from "./setup.js";

const LATEST = 3;

export function StartScreen() {
  const { matches, competitions, games, problem } = library.value;
  const running = competitions.find(({ done, fixtures }) => done < fixtures);
  const { state, update } = offline.value;
  const [name, setName] = useSetting("game", "");
  const [about, setAbout] = useState(false);

  const own = games.map((game) => game.offer);
  const offers = [...build.offers, ...own];
  /** @param {string} family @param {string} wanted */
  const find = (family, wanted) =>
    offers.find((offer) => offer.name === wanted) ?? offers.find((offer) => offer.family === family) ?? offers[0];
  const chosen = find(readSetting("family", ""), name);
  /** @param {Offer} offer */
  const pick = (offer) => {
    writeSetting("family", offer.family);
    writeSetting(`game.${offer.family}`, offer.name);
    setName(offer.name);
  };

  return html`
    ${update && html`<${Banner} tone="info" text="A new version of the app is ready."><${Button} onClick=${() => applyUpdate()}>Update<//><//>`}
    ${problem && html`<${Banner} text=${`Matches cannot be saved or loaded: ${problem}.`} />`}
    ${deskKey.value && html`<${Banner} tone="info" text="This device is a club’s desk."><${Button} onClick=${showDesk}>Open the desk<//><//>`}
    <header class="masthead">
      <h1><${Logo} />Chalker</h1>
      <${Button} kind="quiet" icon="history" class="shrinks-last" aria-label="Load game" onClick=${() => show({ name: "history" })}><span>Load game</span><//>
      <${Button} kind="quiet" icon="trophy" class="shrinks" aria-label="Competitions" onClick=${() => show({ name: "competitions" })}><span>Competitions</span><//>
      <${Button} kind="quiet" icon="chart" class="shrinks" aria-label="Form" onClick=${() => show({ name: "form" })}><span>Form</span><//>
      <${IconButton} icon="sliders" label="Settings" onClick=${() => setAbout(true)} />
    </header>
    <main class="start">
      <${BoardPanel} />
      ${
        state === "unavailable" &&
        html`<p class="offline-note" role="status">
          ${isSecureContext ? "This browser will not keep the app offline" : "Over plain HTTP the app cannot be kept offline"}:
          ${" "}it works while this page is open, but a reload needs the server.
        </p>`
      }
      ${
        state === "interrupted" &&
        html`<p class="offline-note row" role="status">
          The download for use offline was interrupted. <${Button} onClick=${fetchApp}>Download again<//>
        </p>`
      }
      ${
        (running || matches.length > 0) &&
        html`<section class="latest" aria-label="Latest games">
          ${running && html`<${SavedCompetition} summary=${running} />`}
          ${matches.slice(0, running ? LATEST - 1 : LATEST).map((match) => html`<${SavedMatch} key=${match.id} match=${match} />`)}
        </section>`
      }
      <div class="start-columns">
        <${Picker} offers=${offers} chosen=${chosen} onPick=${pick}
          onFamily=${(/** @type {string} */ family) => pick(find(family, readSetting(`game.${family}`, "")))} />
        <${Setup} key=${JSON.stringify(chosen)} offer=${chosen} isOwn=${own.includes(chosen)} onPick=${pick} />
      </div>
    </main>
    ${about && html`<${About} onClose=${() => setAbout(false)} />`}
  `;
}
