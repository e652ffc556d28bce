// Over a finished match of a competition: the way back, with its result.
import { mayLeave } from "../shell/navigation.js";
import { library } from "../storage/library.js";
import { TaskButton } from "../ui/button.js";
import { html } from "../ui/html.js";
import { Banner, toast } from "../ui/notices.js";
import { Competition, enter } from "./log.js";

/** @param {{session: import("../shell/session.js").Session}} props */
export function FixtureBar({ session }) {
  const { snapshot, cause } = session.shown.value;
  const mark = snapshot?.fixture;
  const summary = mark && library.value.competitions.find((each) => each.competitionId === mark.competition);
  if (!summary || !["won", "drawn"].includes(snapshot.result.ending)) return null;
  // An old match that is only being looked at has nothing to record.
  if (cause === "open" && !summary.playing?.includes(snapshot.id)) return null;

  const record = async () => {
    if (!(await mayLeave())) return;
    const [fixture, part] = mark.fixture.split("/");
    const slot = { fixture, part: part ? Number(part) : null };
    const competition = new Competition(summary.id);
    await enter(competition, slot, async () => {
      if (await competition.recordMatch(slot, session.lines.join("")))
        toast(`Recorded: ${snapshot.result_text}`, "info");
    });
  };
  return html`<${Banner} tone="info" text=${summary.title}>
    <${TaskButton} kind="primary" icon="check" onClick=${record}>Record result<//>
  <//>`;
}
