// The scoreboard: a card for each side, with its column of marks in games that have them.
import { classes, figure, html, PlayerCard, percent } from "../ui/index.js";
import { numberLabel, shortName, worth } from "./darts.js";

/** @typedef {{name: string, players: number[]}} Side */

const VISITS_ON_A_CARD = 4;
const MARK_WORDS = ["no marks", "one mark", "two marks", "closed"];
/** @type {Record<string, string>} */
const FORM_LABELS = { average: "Avg", mpr: "MPR", hit_rate: "Hit %" };

/** @param {{view: View}} props */
export function Scores({ view }) {
  const { marks, dead = [] } = view.players[0];
  // JSON objects list numbers in ascending order; a Cricket board runs from 20 down, with the bull last.
  const rank = (/** @type {string} */ name) => (numberLabel(name) === "Bull" ? 0 : Number(name) || 0);
  const rows = marks && Object.keys(marks).sort((one, other) => rank(other) - rank(one));
  const cards = view.sides.map(
    (/** @type {Side} */ side) => html`<${Card} view=${view} side=${side} rows=${rows} dead=${dead} />`,
  );
  if (rows) {
    const labels = html`<div class="darts-rows" aria-hidden="true"><div class="darts-marks">
      ${rows.map((/** @type {string} */ row) => html`<span class=${classes("score", dead.includes(row) && "dead")}>${numberLabel(row)}</span>`)}
    </div></div>`;
    cards.splice(cards.length === 2 ? 1 : 0, 0, labels);
  }
  return html`<div class=${classes("darts-scores", rows ? "marked" : "plain")} data-sides=${view.sides.length}>${cards}</div>`;
}

/** @param {{view: View, side: Side, rows?: string[], dead: string[]}} props */
function Card({ view, side, rows, dead }) {
  const throwing = side.players.find((index) => index === view.turn);
  const [first] = side.players;
  const player = view.players[throwing ?? first];
  const isTeam = side.players.length > 1;
  const state = view.winners.includes(first) ? "winner" : throwing !== undefined ? "turn" : player.out && "out";
  const tag =
    state === "turn" ? (isTeam ? player.name : view.sides.length > (rows ? 3 : 6) ? "Up" : "To throw") : undefined;
  return html`<${PlayerCard} index=${first} player=${isTeam ? { name: side.name } : player} state=${state} tag=${tag} class="darts-card">
    <div class="darts-card-body"><div class="darts-card-layout">
      <p class="darts-legs">
        ${view.set && html`<span><span>Sets </span><b>${player.sets}</b></span>`}
        ${!view.one_leg && html`<span><span>Legs </span><b>${player.legs}</b></span>`}
      </p>
      <${Headline} player=${player} label=${view.score_label} />
      ${
        !rows &&
        html`<p class="darts-below"><${Below} player=${player} over=${view.over} /></p>
          <${Chalked} hidden=${player.progress != null} visits=${view.visits.filter((/** @type {{player: number}} */ visit) => side.players.includes(visit.player))} />`
      }
      <${Form} view=${view} side=${side} />
    </div></div>
    ${rows && html`<${Marks} rows=${rows} marks=${player.marks ?? {}} dead=${dead} />`}
  <//>`;
}

/** In a race through targets, the target matters more than the score. @param {{player: View["players"][0], label: string}} props */
function Headline({ player, label }) {
  const racing = player.progress != null && player.target != null;
  const text = racing ? numberLabel(player.target) : String(player.score);
  return html`<p class="darts-score score" style=${{ "--digits": Math.max(player.target == null ? 3 : 2, text.length) }}>
    <span class="visually-hidden">${racing ? "Target" : label} </span><span data-score>${text}</span>
  </p>`;
}

/** @param {{player: View["players"][0], over: boolean}} props */
function Below({ player, over }) {
  if (player.progress != null) {
    return html`<span class="darts-bar"><span style=${{ width: percent(player.progress) }} /></span>`;
  }
  if (over) return null;
  return player.checkout ? player.checkout.map(shortName).join(" · ") : html`<small>${player.note}</small>`;
}

/** @param {{hidden: boolean, visits: import("./darts.js").Visit[]}} props */
function Chalked({ hidden, visits }) {
  if (hidden) return null;
  return html`<ol class="darts-chalked" aria-label="Latest visits">
    ${visits.slice(-VISITS_ON_A_CARD).map(
      (visit) => html`<li key=${visit.number} class=${classes(visit.bust && "bust", visit.points >= 100 && "ton")}>
        <b>${worth(visit)}</b><span>${visit.score}</span>
      </li>`,
    )}
  </ol>`;
}

/** @param {{view: View, side: Side}} props */
function Form({ view, side }) {
  const players = side.players.map((index) => view.players[index]);
  const key = Object.keys(view.stat_labels).find((each) => each in FORM_LABELS);
  const decimals = key === "hit_rate" || players.length > 1 ? Number(key === "mpr") : key === "mpr" ? 2 : 1;
  const chance = players[0].win_chance;
  const item = (/** @type {string} */ label, /** @type {unknown} */ value) =>
    html`<div><dt>${label}</dt><dd>${value}</dd></div>`;
  return html`<dl class="darts-form">
    ${key && item(FORM_LABELS[key], players.map(({ stats }) => figure(stats[key], decimals)).join("/"))}
    ${item("Darts", players[0].leg_darts)}
    ${chance !== null && item("Leg chance", percent(Math.min(0.99, Math.max(0.01, chance))))}
  </dl>`;
}

/** @param {{rows: string[], marks: Record<string, number>, dead: string[]}} props */
function Marks({ rows, marks, dead }) {
  return html`<div class="darts-marks">
    ${rows.map((row) => {
      const count = marks[row] ?? 0;
      return html`<span class=${classes(dead.includes(row) && "dead", count === 3 && "closed")} role="img"
        aria-label="${numberLabel(row)}: ${MARK_WORDS[count]}">
        <svg viewBox="-12 -12 24 24">
          ${count > 0 && html`<path d="M-6 6L6-6" />`}${count > 1 && html`<path d="M-6-6L6 6" />`}
          ${count > 2 && html`<circle r="9" />`}
        </svg>
      </span>`;
    })}
  </div>`;
}
