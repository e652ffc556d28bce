// The frame round a family's pages: navigation, undo and redo, and what can go wrong with a save.
import { useEffect, useMemo, useState } from "preact/hooks";
import { exportSave } from "../backup/export.js";
import { recoverCopy } from "../backup/import.js";
import { BoardStrip } from "../board/strip.js";
import { FixtureBar } from "../competition/fixture-bar.js";
import { engineStatus } from "../engine/client.js";
import { DisplayButton } from "../screen/supply.js";
import { Button, IconButton } from "../ui/button.js";
import { sentence } from "../ui/format.js";
import { html } from "../ui/html.js";
import { useKeys } from "../ui/keys.js";
import { draftHistory, MatchContext } from "../ui/match-hooks.js";
import { Banner, toast } from "../ui/notices.js";
import { useScene } from "../ui/taps.js";
import { useComputer } from "./computer.js";
import { Boundary, Trouble, Waiting } from "./fallbacks.js";
import { later } from "./later.js";
import { goBack, mayLeave, screen, show } from "./navigation.js";
import { QuestionDialog } from "./question.js";
import { Elsewhere, UnsavedBanner } from "./save-trouble.js";
import { SavedScores } from "./saved-scores.js";
import { Session } from "./session.js";
import { useWakeLock } from "./wake-lock.js";

/** @type {PageName[]} */
const PAGES = ["Main", "Stats", "Edit"];

/** @param {{session: Session, leave?: unknown}} props */
export function MatchScreen({ session, leave }) {
  const { snapshot, broken, overtaken, deleted } = session.shown.value;
  const question = session.question.value;
  const [page, go] = useState(PAGES[0]);
  const live = Boolean(snapshot && !snapshot.view.notice && !broken && !overtaken && !deleted);
  const computer = useComputer(session, live && page === "Main");
  const engine = engineStatus.value.state;
  useScene(page, live, snapshot?.view.turn, snapshot?.view.over, computer.paused);
  useWakeLock();
  useEffect(() => {
    if (engine === "failed") return () => session.load();
  }, [session, engine]);

  const turnPage = (/** @type {number} */ by) => go(PAGES[(PAGES.indexOf(page) + by + PAGES.length) % PAGES.length]);
  const draft = draftHistory.value;
  const undo = () => (draft ? draft.undo?.() : session.undo());
  const redo = () => (draft ? draft.redo?.() : session.redo());
  useKeys(live ? { z: undo, y: redo, ArrowRight: () => turnPage(1), ArrowLeft: () => turnPage(-1) } : {});

  const tab = (/** @type {PageName} */ name) =>
    html`<button type="button" aria-current=${name === page ? "page" : null} disabled=${!live} onClick=${() => go(name)}>
      ${name}
    </button>`;
  const canRedo = snapshot && snapshot.cursor < snapshot.length;
  return html`
    <header class="bar">
      <${IconButton} icon=${leave ? "back" : "home"} label=${leave ? "Back" : "Start page"} onClick=${goBack} />
      <h1 class="bar-title">${session.title}</h1>
      <nav class="tabs" aria-label="Pages">${PAGES.map(tab)}</nav>
      <div class="bar-tools">
        <${DisplayButton} />
        ${snapshot?.only_computers && snapshot.computer_due && !computer.paused && html`<${IconButton} icon="pause" label="Pause" onClick=${computer.pause} />`}
        <${IconButton} icon="undo" label="Undo" shortcut="z" data-repeats disabled=${!live || !(draft ? draft.undo : snapshot?.can_undo)} onClick=${undo} />
        <${IconButton} icon="redo" label="Redo" shortcut="y" data-repeats disabled=${!live || !(draft ? draft.redo : canRedo)} onClick=${redo} />
        <${IconButton} icon="next" class="bar-next" label="Next page" shortcut="ArrowRight" data-repeats disabled=${!live} onClick=${() => turnPage(1)} />
      </div>
      ${engine === "starting" && html`<span class="bar-progress" role="progressbar" aria-label="Starting the engine" />`}
    </header>
    <${BoardStrip} session=${session} />
    <${UnsavedBanner} session=${session} title=${session.title} />
    <${FixtureBar} session=${session} />
    ${
      computer.paused &&
      html`<${Banner} tone="info" text=${canRedo ? "The computer is waiting. Playing on drops what could be redone." : "The computer is paused."}>
        <${Button} kind="primary" icon="play" onClick=${computer.resume}>Play on<//>
      <//>`
    }
    <main class="page" data-page=${page} data-family=${snapshot?.view.family} data-cursor=${snapshot?.cursor}>
      <${Boundary} key=${page} retryOn=${snapshot}>
        <${Content} session=${session} shown=${session.shown.value} page=${page} go=${go} hold=${computer.hold} />
      <//>
    </main>
    ${question && live && html`<${QuestionDialog} key=${question} question=${question} onAnswer=${(/** @type {string | null} */ action) => session.answer(action)} />`}
  `;
}

/** Another session in this one's place, with the same way back. @param {Session} session */
const replaceWith = (session) => show({ ...screen.value, session });

/** @param {Session} session */
async function recover(session) {
  const copy = await recoverCopy(session.id);
  if (!copy) return toast("No part of this save can be read.");
  replaceWith(Session.resume(copy));
  toast("This copy holds everything up to the damage.", "info");
}

/** @param {{session: Session, shown: import("./open-log.js").Shown<Snapshot>, page: PageName} & Pick<PageProps, "go" | "hold">} props */
function Content({ session, shown, page, go, hold }) {
  const { snapshot, details, cause, broken, overtaken, deleted } = shown;
  const { families } = later.value;
  const legal = useMemo(() => new Set(snapshot?.computer_due ? [] : snapshot?.legal), [snapshot]);
  const context = useMemo(() => {
    const rematch = async () => {
      if (await mayLeave()) replaceWith(await session.rematch());
    };
    return { session, snapshot, rematch };
  }, [session, snapshot]);

  if (broken) {
    return html`<${Trouble} title="This match cannot be opened" text=${`${sentence(broken)} The save has been left as it is.`}>
      <${Button} kind="primary" onClick=${() => recover(session)}>Recover a copy<//>
      <${Button} icon="export" onClick=${() => exportSave({ id: session.id, title: session.title, updated: Date.now() })}>Export<//>
    <//>`;
  }
  if (overtaken || deleted) {
    return html`<${Elsewhere} session=${session} onTakeBack=${() => replaceWith(Session.resume(session))} />`;
  }
  if (!snapshot) return html`<${Waiting} />`;
  const Page = families?.[snapshot.view.family]?.[page];
  if (snapshot.view.notice || !Page) return html`<${SavedScores} snapshot=${snapshot} />`;

  /** @type {PageProps} */
  const props = {
    view: snapshot.view,
    legal,
    chances: snapshot.chances,
    details,
    cursor: snapshot.cursor,
    last: snapshot.last,
    cause: /** @type {Cause} */ (cause),
    computerDue: snapshot.computer_due,
    play: async (action, { outOfTurn = false } = {}) => {
      if (outOfTurn || page !== "Main" || !session.shown.value.snapshot?.computer_due) return session.play(action);
      toast("It is the computer's turn.", "info");
      return false;
    },
    preview: (action) => session.ask("preview", { action }).catch((error) => ({ error: sentence(error.message) })),
    go,
    hold,
  };
  return html`<${MatchContext.Provider} value=${context}><${Page} ...${props} /><//>`;
}
