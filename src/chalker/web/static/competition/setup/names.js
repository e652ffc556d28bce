// Who is entering: typed, pasted, or ticked on the roster.
import { people } from "../../club/roster.js";
import { Button, Segmented } from "../../ui/button.js";
import { counted, sentence } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { asChoices, Chips, withValue } from "../controls.js";

const KINDS = {
  singles: {
    label: "Singles",
    unit: "player",
    example: "Type or paste names, one to a line.\nA handicap goes after a comma.",
  },
  pairs: { label: "Pairs", unit: "pair", example: "One pair to a line:\nAnn & Bo\nCy & Di" },
  teams: {
    label: "Teams",
    unit: "team",
    example: "One team to a line, with its squad:\nRed Lion: Ann, Bo, Cy\nThe Crown: Di, Ed, Flo",
  },
};

/** @typedef {import("./draft.js").Draft} Draft */

/** A ticked name joins a pair that is one short or the last team, and otherwise has a line of its own. @param {Draft} draft @param {string} name */
function withName({ text, kind }, name) {
  const written = /[,;:|]/.test(name) ? `"${name.replaceAll('"', '""')}"` : name;
  const before = text.trimEnd();
  const last = before.split("\n").at(-1) ?? "";
  if (!before) return kind === "teams" ? `Team 1: ${written}` : written;
  if (kind === "teams") return `${before}${!last.includes(":") ? ":" : last.endsWith(":") ? "" : ","} ${written}`;
  if (kind === "pairs") return /[&/+]| and /.test(last) ? `${before}\n${written}` : `${before} & ${written}`;
  const inARow = before === last && /[,;]\s*[^\s\d+−-]/.test(last.replace(/"[^"]*"/g, "x"));
  return `${before}${inARow ? ", " : "\n"}${written}`;
}

/** @param {Draft} draft @param {string} name */
function withoutName({ text, kind }, name) {
  const literal = name.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
  const alone = new RegExp(`^\\s*(\\d+[.)]\\s*)?"?${literal}"?\\s*([,;\\t]\\s*[-+−]?\\d+\\s*)?$`, "i");
  const among = new RegExp(`(^|[:,;&/+])\\s*"?${literal}"?\\s*($|[,;&/+])`, "i");
  /** @param {string} _ @param {string} before @param {string} after */
  const closeUp = (_, before, after) => (before === ":" || (before && after) ? before : "");
  const lines = text.split("\n").filter((line) => kind === "teams" || !alone.test(line));
  return lines.map((line) => (among.test(line) ? line.replace(among, closeUp).trim() : line)).join("\n");
}

/** `listed` is the engine's reading of the text. @param {import("./draft.js").DraftProps & {listed: {value?: {count: number, members: string[]}, problem?: string}}} props */
export function Names({ draft, change, listed }) {
  const roster = people.value.map(({ name }) => name);
  const { unit, example } = KINDS[draft.kind];
  const ticked = roster.filter((name) => withoutName(draft, name) !== draft.text);
  /** @param {string[]} _ @param {string} name */
  const tick = (_, name) => change({ text: ticked.includes(name) ? withoutName(draft, name) : withName(draft, name) });
  return html`<section class="cup-panel" aria-label="Entrants">
    <${Segmented} label="Entrants are" value=${draft.kind} onChange=${(/** @type {Draft["kind"]} */ kind) => change({ kind })}
      choices=${Object.entries(KINDS).map(([value, { label }]) => ({ value, label }))} />
    <textarea aria-label="Names" rows="8" placeholder=${example} spellcheck=${false} autocapitalize="words" value=${draft.text}
      onInput=${withValue((text) => change({ text }))} />
    <div class="row cup-count">
      <p role="status" class=${listed.problem ? "problem" : "muted"}>${listed.problem ? sentence(listed.problem) : counted(listed.value?.count ?? 0, unit)}</p>
      ${draft.text && html`<${Button} kind="quiet" onClick=${() => change({ text: "" })}>Clear<//>`}
    </div>
    ${roster.length > 0 && html`<h2 class="eyebrow">Roster</h2><${Chips} label="Roster" choices=${asChoices(roster)} picked=${ticked} onChange=${tick} />`}
  </section>`;
}
