// The form for a new competition.
import { useState } from "preact/hooks";
import { fairHandicaps, seedByRating } from "../../club/roster.js";
import { withEngine } from "../../engine/client.js";
import { screen } from "../../shell/navigation.js";
import { TitleBar } from "../../start/title-bar.js";
import { writeSetting } from "../../storage/settings.js";
import { TaskButton } from "../../ui/button.js";
import { sentence } from "../../ui/format.js";
import { html } from "../../ui/html.js";
import { withValue } from "../controls.js";
import { FORMATS } from "../draw/words.js";
import { Competition, enter, rosterText, sendRulebooks } from "../log.js";
import { lengthOption, offerNamed, useAnswer, useDraft } from "./draft.js";
import { Format, settingsOf } from "./format.js";
import { CardEditor, cardOf, OneGame } from "./games.js";
import { Names } from "./names.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** The game, or a card's first. @param {Draft} draft */
function gameOf(draft) {
  const { game, options } = draft.kind === "teams" ? cardOf(draft)[0] : draft;
  return { offer: offerNamed(game), options };
}

/** @param {Draft} draft */
function usualName({ format, kind }) {
  const [, month, day] = new Date().toDateString().split(" ");
  return `${kind === "teams" && format === "league" ? "Team league" : FORMATS[format]}, ${Number(day)} ${month}`;
}

/** @param {Draft} draft */
async function create(draft) {
  const { offer, options } = gameOf(draft);
  const { text, format, kind } = draft;
  const pairs = kind === "pairs";
  const [{ count, members }, about] = await withEngine(async (engine) => {
    await sendRulebooks(engine);
    return [
      await engine.call("competition.names", { text, pairs }),
      await engine.call("competition.about", { offer, options }),
    ];
  });
  const ranking = draft.order === "rating" ? await seedByRating(offer, options, members) : null;
  const length = format !== "league" && lengthOption(offer, options);
  const lengths = Object.entries(length ? draft.lengths : {}).map(([round, value]) => [
    round,
    length && { [length.name]: value },
  ]);
  const games =
    kind === "teams"
      ? { card: cardOf(draft).map((line) => ({ ...line, game: offerNamed(line.game) })) }
      : { roundOptions: Object.fromEntries(lengths) };
  // In a team night the first named is at home, so that is never drawn.
  const shuffle = draft.order === "random" && !(kind === "teams" && count === 2);
  const name = draft.name.trim() || usualName(draft);
  const settings = { ...settingsOf(draft, count, about.stats), ...games, name, boards: draft.boards, shuffle };
  const handicaps = kind === "singles" && about.handicap ? draft.handicaps : "none";
  const entrants = {
    text,
    pairs,
    handicaps: handicaps === "roster",
    fair: handicaps === "fair" ? await fairHandicaps(offer, options, members) : {},
    roster: await rosterText(),
    ranking,
  };
  const weekly = ("points" in settings && draft.weekly) || null;
  return new Competition().begin(async (engine) => {
    await sendRulebooks(engine);
    return engine.call("competition.new", { format, offer, options, entrants, settings, weekly });
  });
}

/** @param {{onMade?(made: Competition): Promise<unknown>}} props */
export function NewCompetitionScreen({ onMade = enter }) {
  const { draft, change } = useDraft();
  const [problem, setProblem] = useState("");
  const listed = useAnswer("competition.names", { text: draft.text, pairs: draft.kind === "pairs" });
  const about = useAnswer("competition.about", gameOf(draft)).value;
  const stats = about?.stats ?? [];

  const makeTheDraw = async () => {
    const from = screen.value;
    setProblem("");
    try {
      const competition = await create(draft);
      // The number of groups follows the entry, and a name or date seldom serves twice.
      const { groups: _, ...settings } = draft.settings;
      writeSetting("competition", { ...draft, name: "", weekly: "", settings });
      if (screen.value === from) await onMade(competition);
    } catch (error) {
      setProblem(sentence(/** @type {Error} */ (error).message));
    }
  };
  const props = { draft, change };
  return html`
    <${TitleBar} title="New competition" />
    <main class="cup-setup">
      <div class="cup-column">
        <input type="text" aria-label="Name of the competition" placeholder=${usualName(draft)} maxlength="200" value=${draft.name}
          onInput=${withValue((name) => change({ name }))} />
        <${Names} ...${props} listed=${listed} />
      </div>
      <div class="cup-column">
        <${Format} ...${props} settings=${settingsOf(draft, listed.value?.count ?? 0, stats)} stats=${stats}
          hasHandicaps=${Boolean(about?.handicap) && draft.kind === "singles"} />
        <${draft.kind === "teams" ? CardEditor : OneGame} ...${props} />
      </div>
    </main>
    <footer class="cup-go">
      ${problem && html`<p class="problem" role="alert">${problem}</p>`}
      <${TaskButton} kind="primary" class="large" onClick=${makeTheDraw}>Make the draw<//>
    </footer>
  `;
}
