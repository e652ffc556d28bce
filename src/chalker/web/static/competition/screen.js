// The frame round an open competition.
import { useEffect, useState } from "preact/hooks";
import { exportSave } from "../backup/export.js";
import { Trouble, Waiting } from "../shell/fallbacks.js";
import { goBack } from "../shell/navigation.js";
import { Elsewhere, UnsavedBanner } from "../shell/save-trouble.js";
import { useWakeLock } from "../shell/wake-lock.js";
import { Button, IconButton } from "../ui/button.js";
import { listed, sentence } from "../ui/format.js";
import { html } from "../ui/html.js";
import { useKeys } from "../ui/keys.js";
import { Banner } from "../ui/notices.js";
import { useScene } from "../ui/taps.js";
import { CardPage } from "./card-page.js";
import { Wall } from "./draw/wall.js";
import { byId } from "./draw/words.js";
import { ChooseDialog, EntrantsPage } from "./entrants.js";
import { FixtureDialog } from "./fixture.js";
import { Competition, enter } from "./log.js";
import { Menu } from "./menu.js";
import { DrawPage, FixturesPage, NowPage } from "./pages.js";

const PAGES = { Now: NowPage, Draw: DrawPage, Fixtures: FixturesPage, Entrants: EntrantsPage };

/** `card` is the id of a fixture whose card is to be open. @param {{session: Competition, card?: string | null}} props */
export function CompetitionScreen({ session, card = null }) {
  const { snapshot, broken, overtaken, deleted } = session.shown.value;
  useWakeLock();
  useEffect(() => () => document.querySelector(".cup-paper")?.remove(), []);
  if (broken) {
    const save = { id: session.id, title: "competition", updated: Date.now() };
    return html`<${Trouble} title="This competition cannot be opened" text=${`${sentence(broken)} It has been left as it is.`}>
      <${Button} icon="export" onClick=${() => exportSave(save, "competitions")}>Export<//>
    <//>`;
  }
  if (overtaken || deleted)
    return html`<${Elsewhere} session=${session} onTakeBack=${() => enter(new Competition(session.id))} />`;
  return snapshot ? html`<${Running} session=${session} snapshot=${snapshot} card=${card} />` : html`<${Waiting} />`;
}

/** @param {{session: Competition, snapshot: Web.CompetitionSnapshot, card: string | null}} props */
function Running({ session, snapshot, card }) {
  const { view } = snapshot;
  const [page, setPage] = useState(/** @type {keyof typeof PAGES} */ ("Now"));
  const [picked, setPicked] = useState(card);
  const [over, setOver] = useState(/** @type {"menu" | "wall" | "choose" | null} */ (null));
  useScene(page, picked);
  useKeys({ z: () => session.move("undo"), y: () => session.move("redo"), Escape: () => setOver(null) });

  if (over === "wall") {
    return html`<main class="cup-on-wall" data-cursor=${snapshot.cursor}>
      <${Wall} view=${view} /><${IconButton} icon="close" label="Leave the wall" onClick=${() => setOver(null)} />
    </main>`;
  }
  const hasCards = view.card.length > 0;
  const oneNight = hasCards && view.fixtures.length === 1 && page === "Now";
  const fixture = oneNight ? view.fixtures[0] : byId(view.fixtures).get(picked ?? "");
  const onCard = hasCards && fixture && fixture.state !== "waiting";
  const begun = view.fixtures.some(
    (each) => !each.group && (each.state === "playing" || each.how === "typed" || each.how === "match"),
  );
  const level = view.tables.find((table) => table.level.length && !table.chosen && !begun);
  const props = { session, view, fixture, onClose: oneNight ? undefined : () => setPicked(null) };

  /** @param {keyof typeof PAGES} name */
  const tab = (name) => {
    const go = () => {
      setPage(name);
      setPicked(null);
    };
    const label = name === "Draw" && view.format === "league" ? "Table" : name;
    return html`<button type="button" aria-current=${name === page ? "page" : null} onClick=${go}>${label}</button>`;
  };
  return html`
    <header class="bar plain cup-bar">
      <${IconButton} icon="home" label="Start page" onClick=${goBack} />
      <h1 class="bar-title"><bdi>${view.name}</bdi></h1>
      <nav class="tabs" aria-label="Pages">${/** @type {(keyof typeof PAGES)[]} */ (Object.keys(PAGES)).map(tab)}</nav>
      <div class="cup-tools">
        <${IconButton} icon="undo" label="Undo" shortcut="z" disabled=${!snapshot.undo} onClick=${() => session.move("undo")} />
        <${IconButton} icon="redo" label="Redo" shortcut="y" disabled=${!snapshot.redo} onClick=${() => session.move("redo")} />
        <${IconButton} icon="sliders" label="Boards, print and export" onClick=${() => setOver("menu")} />
      </div>
    </header>
    <${UnsavedBanner} session=${session} title=${view.name} />
    ${
      level &&
      html`<${Banner} tone="info" text=${`${level.title}: ${listed(level.level)} are level. Seed order decides, unless you choose.`}>
        <${Button} onClick=${() => setOver("choose")}>Choose<//>
      <//>`
    }
    <main class="cup-page" data-cursor=${snapshot.cursor}>
      ${
        onCard
          ? html`<${CardPage} key=${fixture.id} ...${props} />`
          : html`<${PAGES[page]} session=${session} view=${view} onPick=${(/** @type {Club.FixtureView} */ { id }) => setPicked(id)} />`
      }
    </main>
    ${fixture && !onCard && html`<${FixtureDialog} key=${fixture.id} ...${props} part=${null} />`}
    ${over === "menu" && html`<${Menu} session=${session} view=${view} onWall=${() => setOver("wall")} onClose=${() => setOver(null)} />`}
    ${over === "choose" && level && html`<${ChooseDialog} session=${session} view=${view} table=${level} onClose=${() => setOver(null)} />`}
  `;
}
