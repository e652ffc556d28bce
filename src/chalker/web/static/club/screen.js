// What the saved matches add up to: each person's form, the leaderboards, the ratings, and the roster.
import { useState } from "preact/hooks";
import { TitleBar } from "../start/title-bar.js";
import { counted, html, Segmented } from "../ui/index.js";
import { Pending, useAnswer } from "./answer.js";
import { EVERYTHING } from "./filters.js";
import { FormPage } from "./form.js";
import { LeadersPage, RatingsPage } from "./leaders.js";
import { PeoplePage } from "./people.js";
import { leftOut } from "./season.js";

/**
 * @typedef {object} SeasonProps
 * @property {Web.SeasonOutline} outline
 * @property {import("./filters.js").Chosen} chosen
 * @property {(chosen: import("./filters.js").Chosen) => void} onChoose
 * @property {string} person whose form is wanted, if anyone's yet
 * @property {(person: string) => void} onPerson
 */

const PAGES = { Form: FormPage, Leaders: LeadersPage, Ratings: RatingsPage, People: PeoplePage };
const TABS = Object.keys(PAGES).map((name) => ({ value: name, label: name }));

export function ClubScreen() {
  const [tab, setTab] = useState(/** @type {keyof typeof PAGES} */ ("Form"));
  const [chosen, setChosen] = useState(EVERYTHING);
  const [person, setPerson] = useState("");
  const { answer: outline, problem } = useAnswer("outline");
  /** @param {string} key */
  const showForm = (key) => {
    setPerson(key);
    setTab("Form");
  };
  const isEmpty = tab !== "People" && outline?.players.length === 0;
  return html`
    <${TitleBar} title="Season" />
    <main class="sheet season" tabindex="0" key=${tab}>
      <${Segmented} label="Page" value=${tab} choices=${TABS} onChange=${setTab} />
      ${!outline && html`<${Pending} problem=${problem} />`}
      ${isEmpty && html`<p class="empty">Averages, breaks, results and ratings appear here once people have played under their names.</p>`}
      ${outline && !isEmpty && html`<${PAGES[tab]} outline=${outline} chosen=${chosen} onChoose=${setChosen} person=${person} onPerson=${showForm} />`}
      ${outline && leftOut.value > 0 && html`<small>Left out: ${counted(leftOut.value, "save")} that cannot be replayed.</small>`}
    </main>
  `;
}
