// One person's form.
import { useState } from "preact/hooks";
import { counted, html, Segmented } from "../ui/index.js";
import { matcher, Pending, useAnswer } from "./answer.js";
import { Filters, partOf, Select, TextField } from "./filters.js";
import { Section } from "./section.js";

const PLAYERS_WORTH_A_SEARCH = 8;
const KINDS = [
  { value: null, label: "All" },
  { value: false, label: "Matches" },
  { value: true, label: "Practice" },
];

/** @param {import("./screen.js").SeasonProps} props */
export function FormPage({ outline, chosen, onChoose, person, onPerson }) {
  const [search, setSearch] = useState("");
  const found = outline.players.filter(matcher(search));
  const current = found.find((each) => each.person === person) ?? found[0];
  const choices = [...found]
    .sort((one, other) => one.name.localeCompare(other.name))
    .map((each) => [each.person, each.name]);
  return html`
    <div class="season-filters">
      ${current && html`<${Select} label="Player" class="season-player" value=${current.person} choices=${choices} onChange=${onPerson} />`}
      ${outline.players.length > PLAYERS_WORTH_A_SEARCH && html`<${TextField} type="search" label="Find a name" value=${search} onChange=${setSearch} />`}
    </div>
    <${Filters} outline=${outline} chosen=${chosen} onChange=${onChoose}>
      <${Segmented} label="Kind" value=${chosen.practice} choices=${KINDS}
        onChange=${(/** @type {boolean | null} */ practice) => onChoose({ ...chosen, practice })} />
    <//>
    ${
      current
        ? html`<${Figures} key=${current.person} person=${current.person} part=${{ ...partOf(chosen), practice: chosen.practice }} onPerson=${onPerson} />`
        : html`<p class="empty">Nobody of that name has played.</p>`
    }
  `;
}

/** @param {{person: string, part: Web.SeasonPart, onPerson(person: string): void}} props */
function Figures({ person, part, onPerson }) {
  /** @type {{answer?: Web.FormPage, problem?: string}} */
  const { answer, problem } = useAnswer("form", { person, part });
  if (!answer) return html`<${Pending} problem=${problem} />`;
  const { form, opponents } = answer;
  if (!form.sections.length) return html`<p class="empty"><bdi>${form.player}</bdi> has played nothing like that.</p>`;
  return html`
    ${form.sections.map((section) => html`<${Section} key=${`${section.key} ${section.practice}`} section=${section} />`)}
    ${opponents.length > 0 && html`<${HeadToHead} opponents=${opponents} onPerson=${onPerson} />`}
  `;
}

/** @param {{opponents: Club.Opponent[], onPerson(person: string): void}} props */
function HeadToHead({ opponents, onPerson }) {
  /** @param {Club.Opponent} opponent */
  const row = ({ person, name, played, won, drawn, lost }) => html`<li>
    <button type="button" class="leader" onClick=${() => onPerson(person)}>
      <span class="leader-name"><bdi>${name}</bdi><small>${counted(played, "match", "matches")}${drawn > 0 && `, ${drawn} drawn`}</small></span>
      <span class="share" aria-hidden="true"><i style=${{ flex: won }} /><i style=${{ flex: drawn }} /><i style=${{ flex: lost }} /></span>
      <span class="score" aria-label=${`won ${won}, lost ${lost}`}>${won}–${lost}</span>
    </button>
  </li>`;
  return html`<section class="season-section" aria-label="Head to head">
    <h2>Head to head</h2>
    <ol class="panel leaders opponents">${opponents.map(row)}</ol>
  </section>`;
}
