// The format, and the settings that go with it.
import { Button, Segmented, Stepper } from "../../ui/button.js";
import { html } from "../../ui/html.js";
import { Chips, Field, withValue } from "../controls.js";
import { FORMATS } from "../draw/words.js";

/** @typedef {import("./draft.js").Draft} Draft */

const TABLE_SETTINGS = ["meetings", "points", "pointsFor", "tieBreaks"];
const SETTINGS_OF = {
  knockout: ["thirdPlace"],
  double: ["replayFinal"],
  league: TABLE_SETTINGS,
  groups: ["groups", "advance", "plate", "thirdPlace", ...TABLE_SETTINGS],
};
const TIE_BREAKS = Object.entries({ difference: "Difference", for: "For", wins: "Wins", headToHead: "Head to head" });

/**
 * Every setting that the form shows for this draft, so that what is sent is what was seen.
 * @param {Draft} draft
 * @param {number} entrants
 * @param {[string, string][]} stats
 */
export function settingsOf(draft, entrants, stats) {
  /** @type {Record<string, Json>} */
  const all = {
    ...{ thirdPlace: false, replayFinal: true, plate: false, meetings: 1, advance: 2 },
    ...{
      points: [2, 1, 0],
      pointsFor: 0,
      tieBreaks: ["difference", "for"],
      walkoverScore: [1, 0],
      cardScore: "matches",
    },
    groups: Math.max(2, Math.floor(entrants / 4)),
    ...draft.settings,
  };
  const offered = new Set([...TIE_BREAKS, ...stats].map(([key]) => key));
  all.tieBreaks = all.tieBreaks.filter((/** @type {string} */ key) => offered.has(key));
  const keys = [...SETTINGS_OF[draft.format], "walkoverScore", ...(draft.kind === "teams" ? ["cardScore"] : [])];
  return Object.fromEntries(keys.map((key) => [key, all[key]]));
}

/** @param {{label: string, on: boolean, onChange(on: boolean): void}} props */
function Switch({ label, on, onChange }) {
  return html`<${Field} label=${label}>
    <button type="button" class="switch" role="switch" aria-label=${label} aria-checked=${on} onClick=${() => onChange(!on)} />
  <//>`;
}

/** @param {import("./draft.js").DraftProps & {settings: Record<string, Json>, stats: [string, string][], hasHandicaps: boolean}} props */
export function Format({ draft, change, settings, stats, hasHandicaps }) {
  /** @param {string} key @param {unknown} value */
  const set = (key, value) => change({ settings: { ...draft.settings, [key]: value } });
  /** @param {string} label @param {number} value @param {number} min @param {(value: number) => void} onChange */
  const stepper = (label, value, min, onChange) =>
    html`<${Field} label=${label}><${Stepper} label=${label} value=${value} min=${min} max=${128} onChange=${onChange} /><//>`;
  /** @param {string} key @param {string} label */
  const number = (key, label, min = 1) =>
    key in settings && stepper(label, settings[key], min, (value) => set(key, value));
  /** @param {string} key @param {string} label */
  const toggle = (key, label) =>
    key in settings &&
    html`<${Switch} label=${label} on=${settings[key]} onChange=${(/** @type {boolean} */ on) => set(key, on)} />`;
  /** @param {string} label @param {string} value @param {Record<string, string>} choices @param {(value: Json) => void} onChange */
  const choice = (label, value, choices, onChange) => html`<${Field} label=${label}>
    <${Segmented} label=${label} value=${value} onChange=${onChange} choices=${Object.entries(choices).map(([value, label]) => ({ value, label }))} />
  <//>`;
  /** @param {string} result @param {number} at */
  const points = (result, at) =>
    stepper(`Points for a ${result}`, settings.points[at], 0, (value) =>
      set("points", settings.points.with(at, value)),
    );

  return html`<section class="cup-panel" aria-label="Format">
    <div class="cup-formats" role="group" aria-label="Format">
      ${Object.entries(FORMATS).map(
        ([format, label]) =>
          html`<${Button} aria-pressed=${format === draft.format} onClick=${() => change({ format: /** @type {Draft["format"]} */ (format) })}>${label}<//>`,
      )}
    </div>
    <div>
      ${choice("Draw", draft.order, { random: "Random", listed: "As listed", rating: "By rating" }, (order) => change({ order }))}
      ${stepper("Boards or tables", draft.boards, 0, (boards) => change({ boards }))}
      ${number("groups", "Groups")}${number("advance", "Advance from each")}${number("meetings", "Times that each two meet")}
      ${toggle("thirdPlace", "Play for third place")}${toggle("plate", "Plate for the rest")}
      ${toggle("replayFinal", "Replay the final if the unbeaten lose it")}
      ${hasHandicaps && choice("Handicaps", draft.handicaps, { roster: "Roster's", fair: "From ratings", none: "None" }, (handicaps) => change({ handicaps }))}
      ${"cardScore" in settings && choice("A card counts", settings.cardScore, { matches: "Matches", legs: "Legs or frames" }, (value) => set("cardScore", value))}
      <details>
        <summary>${"points" in settings ? "Points, tie-breaks, walkovers, dates" : "Walkovers"}</summary>
        ${stepper("Winner's score in a walkover", settings.walkoverScore[0], 1, (value) => set("walkoverScore", [value, 0]))}
        ${
          "points" in settings &&
          html`${["win", "draw", "loss"].map(points)}${number("pointsFor", "Points for each one scored", 0)}
            <${Field} label="Weekly, from"><input type="date" aria-label="Weekly, from" value=${draft.weekly} onChange=${withValue((weekly) => change({ weekly }))} /><//>
            <${Field} label="Tie-breaks, in order" />
            <${Chips} label="Tie-breaks" numbered choices=${[...TIE_BREAKS, ...stats]} picked=${settings.tieBreaks}
              onChange=${(/** @type {string[]} */ picked) => set("tieBreaks", picked)} />`
        }
      </details>
    </div>
  </section>`;
}
