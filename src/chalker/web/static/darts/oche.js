// What is happening at the oche: the visit's darts, what to throw for next, and what has just happened.
import { classes, counted, html, PlayerName, sentence } from "../ui/index.js";
import { isDart, ringClass, shortName } from "./darts.js";

/** For CSS, which sizes a text to fit its length. @param {number} count */
const letters = (count) => ({ "--letters": String(Math.max(3, count)) });

/** The visit in progress or, until the next dart, the one just ended. @param {{view: Darts.DartsView, typed: string}} props */
export function VisitStrip({ view, typed }) {
  const visit = view.visit ?? (typed ? null : view.last_visit);
  const darts = visit?.darts.filter(isDart) ?? [];
  const player = visit?.player ?? view.turn;
  const ended = visit !== null && !view.visit;
  const slot = (/** @type {number} */ index) => {
    const dart = darts[index];
    const text = dart ? shortName(dart) : index === darts.length ? typed : "";
    const state = dart ? classes("thrown", ringClass(dart)) : text && "typed";
    return html`<li class=${classes("score", state)} style=${letters(text.length)}>${text}</li>`;
  };
  const withoutDarts = (/** @type {Darts.DartsVisit} */ { bust, darts, thrown }) =>
    bust ? "Visit void" : darts[0] === "end" ? "No hits" : `Total of ${counted(thrown, "dart")}`;
  return html`<section class=${classes("darts-visit", visit?.bust && "bust", visit?.won.includes(visit.player) && "won", ended && "ended")} aria-label="Visit">
    <div class="darts-visit-who">
      <span class="eyebrow">${ended ? "Last visit" : "This visit"}</span>
      ${player !== null && html`<${PlayerName} index=${player} name=${view.players[player].name} />`}
    </div>
    ${
      visit && !darts.length
        ? html`<p class="darts-visit-darts muted">${withoutDarts(visit)}</p>`
        : html`<ol class="darts-visit-darts">${[0, 1, 2].map(slot)}</ol>`
    }
    <p class="darts-visit-worth score" style=${letters(visit?.worth.length ?? 0)}>${visit?.worth}</p>
  </section>`;
}

/** @param {Darts.DartsView} view */
function roundName({ round, rounds, round_label }) {
  return `${round_label} ${round}${rounds && round <= rounds ? ` of ${rounds}` : ""}`;
}

/** The most pressing of the task, the checkout, and where the match stands. @param {{view: Darts.DartsView}} props */
function Headline({ view }) {
  const { task, checkout } = view;
  if (task && !view.over) {
    const words = task.value.split(" ");
    // Several words take two lines.
    const lineLength = Math.max(...words.map(({ length }) => length), Math.ceil(task.value.length / 2));
    return html`<div class=${classes("darts-task", words.length > 1 && "wordy")}>
      <div>
        ${view.phase === "play" && html`<span class="eyebrow">${roundName(view)}</span>`}
        ${task.label !== view.round_label && html`<span class="eyebrow">${task.label}</span>`}
      </div>
      <p class="score" style=${letters(lineLength)}>${task.value}</p>
    </div>`;
  }
  const leg = `${view.set ? `Set ${view.set} · ` : ""}Leg ${view.leg}`;
  const limit = !view.one_leg && view.rounds && roundName(view);
  const label = view.over ? "Ended in" : limit || (checkout ? "Checkout" : view.one_leg ? view.title : view.format);
  const value = checkout?.map(shortName).join(" · ") ?? (view.one_leg ? roundName(view) : leg);
  return html`<div class=${classes("darts-route", checkout && "lit")}>
    <span class="eyebrow">${label}</span><p class="score">${value}</p>
  </div>`;
}

/** @param {{view: Darts.DartsView}} props */
export function Guidance({ view }) {
  const { announcement, advice } = view;
  // A small card has no room for it.
  const note = view.turn !== null && view.players[view.turn].note;
  const heading = note
    ? html`<span class="darts-note">${note}</span>`
    : html`<span class="eyebrow">${advice ? "Coach" : view.title}</span>`;
  const aside = announcement
    ? html`<div key=${announcement.text} class="darts-advice darts-announcement ${announcement.kind}">
      <span class="eyebrow">${announcement.label}</span><p>${announcement.text}</p>
    </div>`
    : html`<div class="darts-advice">
      ${heading}
      <p>${advice?.text.replace(/ (?=\d)/g, "\u00a0") ?? sentence(view.format)}</p>
    </div>`;
  return html`<section class="darts-guidance" aria-label="Guidance"><${Headline} view=${view} />${aside}</section>`;
}
