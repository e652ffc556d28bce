// What is happening at the oche: the visit's darts, and what to throw for next.
import { classes, html, listed, PlayerName, sentence } from "../ui/index.js";
import { isTotal, numberLabel, ringClass, shortName, worth } from "./darts.js";

/** The visit in progress or, until the next dart, the one just ended. @param {{view: View, typed: string}} props */
export function VisitStrip({ view, typed }) {
  /** @type {import("./darts.js").Visit | null} */
  const visit = view.visit ?? (typed ? null : view.last_visit);
  const darts = visit?.darts.filter((dart) => !isTotal(dart) && !dart.startsWith("bust")) ?? [];
  const player = visit?.player ?? view.turn;
  const won = visit !== null && visit.won.length > 0;
  const slot = (/** @type {number} */ index) => {
    const dart = darts[index];
    if (dart) return html`<li class=${classes("score thrown", ringClass(dart))}>${shortName(dart)}</li>`;
    return index === darts.length && typed ? html`<li class="score typed">${typed}</li>` : html`<li class="score" />`;
  };
  return html`<section class=${classes("darts-visit", visit?.bust && "bust", won && "won", visit && !view.visit && "ended")} aria-label="Visit">
    <div class="darts-visit-who">
      <span class="eyebrow">${visit && !view.visit ? "Last visit" : "This visit"}</span>
      ${player !== null && html`<${PlayerName} index=${player} name=${view.players[player].name} />`}
    </div>
    ${
      visit && !darts.length
        ? html`<p class="darts-visit-darts muted">${visit.bust ? "Visit void" : `Total of ${visit.thrown === 1 ? "1 dart" : `${visit.thrown} darts`}`}</p>`
        : html`<ol class="darts-visit-darts">${[0, 1, 2].map(slot)}</ol>`
    }
    <p class=${classes("darts-visit-worth score", visit && worth(visit).length > 4 && "wordy")}>${visit && worth(visit)}</p>
  </section>`;
}

/** The most pressing of: the leg just won, the checkout, the target, and where the match stands. @param {View} view */
function headline(view) {
  const set = view.set ? `Set ${view.set} · ` : "";
  const place = view.one_leg ? `Round ${view.round}` : `${set}Leg ${view.leg}`;
  const standing = { label: view.one_leg ? view.title : view.format, value: place, lit: false };
  if (view.turn === null) return { ...standing, label: "Ended in" };
  /** @type {number[]} */
  const winners = view.visit ? [] : (view.last_visit?.won ?? []);
  const names = listed(winners.map((index) => view.players[index].name));
  const { target } = view.players[view.turn];
  if (winners.length) return { label: "Game shot", value: `Leg to ${names}`, lit: true };
  if (view.checkout) return { label: "Checkout", value: view.checkout.map(shortName).join(" · "), lit: true };
  return target == null ? standing : { label: place, value: `Target: ${numberLabel(target)}`, lit: true };
}

/** @param {{view: View}} props */
export function Guidance({ view }) {
  const { label, value, lit } = headline(view);
  return html`<section class="darts-guidance" aria-label="Guidance">
    <div class=${classes("darts-route", lit && "lit")}><span class="eyebrow">${label}</span><p class="score">${value}</p></div>
    <div class="darts-advice">
      <span class="eyebrow">${view.advice ? "Coach" : view.title}</span>
      <p>${view.advice?.text.replace(/ (?=\d)/g, "\u00a0") ?? sentence(view.format)}</p>
    </div>
  </section>`;
}
