// Mending, removing or inserting one visit, with what the engine says would follow.
import { useEffect, useState } from "preact/hooks";
import { Button, counted, Dialog, html, Icon, PlayerName, TaskButton, useKeys } from "../ui/index.js";
import { isDart, isTotal, shortName } from "./darts.js";
import { VisitEditor } from "./visit-editor.js";
import { VisitLine } from "./visit-line.js";

/** @typedef {Pick<PageProps<Darts.DartsView>, "view" | "play" | "preview"> & {visit: Darts.DartsVisit, onClose(): void}} MendProps */
/** @typedef {Awaited<ReturnType<MendProps["preview"]>>} Effect */

/** Null until the engine has answered about this very action. @param {MendProps["preview"]} preview @param {string | null} action */
function usePreview(preview, action) {
  const [answer, setAnswer] = useState(/** @type {{to: string, effect: Effect} | null} */ (null));
  useEffect(() => {
    if (action) preview(action).then((effect) => setAnswer({ to: action, effect }));
  }, [action]);
  return answer?.to === action ? answer.effect : null;
}

/** Its page closes it once the match has changed. @param {MendProps & {slot: number}} props */
export function MendDialog({ slot, ...props }) {
  const { view, play, preview, visit, onClose } = props;
  const original = [...visit.darts, ...visit.set_aside];
  const [inserting, setInserting] = useState(false);
  const [draft, setDraft] = useState(original);
  const [reviewed, review] = useState(/** @type {Change | null} */ (null));

  const verb = inserting ? "Insert" : "Mend";
  const changed = draft.length > 0 && (inserting || draft.join() !== original.join());
  // A total as it stands is put to the engine too, without its answers, to learn whether there are any to correct.
  const bareTotal = draft.length === 1 && !isDart(draft[0]) ? draft[0].replace(/[/@].*/, "") : null;
  const throws = changed ? draft.join("+") : bareTotal;
  const place = inserting ? null : onlyDartChanged(original, draft);
  const action =
    place === null
      ? throws && `${verb.toLowerCase()}:${visit.number}=${throws}`
      : `mend:${visit.number}.${place + 1}=${draft[place]}`;
  const effect = usePreview(preview, action);

  const submit = async () => {
    if (!changed || !action) return;
    const { view: after } = effect ?? (await preview(action));
    if (after && (inserting || after.mend_warnings.length)) review({ verb, action });
    else if (after) await play(action);
  };
  const remove = () => review({ verb: "Remove", action: `remove:${visit.number}` });
  const insert = () => {
    setInserting(true);
    setDraft([]);
  };

  if (reviewed) return html`<${Review} ...${props} change=${reviewed} onBack=${() => review(null)} />`;
  const thrower = view.players[visit.player].name;
  const actions = html`${
    inserting
      ? html`<${Button} onClick=${onClose}>Cancel<//>`
      : html`<${Button} onClick=${remove}>Remove<//><${Button} onClick=${insert}>Insert before<//>`
  }
    <${TaskButton} kind="primary" disabled=${!changed || Boolean(effect?.error)} onClick=${submit}>${verb}<//>`;
  const unchanged = () => {
    if (!action || !effect?.question) return html`<p class="muted">Enter what was really thrown.</p>`;
    return html`<p class="darts-mend-answers">
      <span>${describeAnswers(visit)}</span><${Button} onClick=${() => play(action)}>Change<//>
    </p>`;
  };
  return html`<${Dialog} title=${inserting ? `Forgotten visit: ${thrower}` : `Visit ${visit.number}: ${thrower}`}
    actions=${actions} onClose=${onClose}>
    <${VisitEditor} key=${inserting} view=${view} draft=${draft} setDraft=${setDraft} firstSlot=${inserting ? 0 : slot}
      startsAsTotal=${isTotal(original[0] ?? "") || original[0]?.startsWith("bust")} onDone=${submit}>
      <div class="darts-mend-effect" role="status" tabindex="0">
        ${changed ? html`<${Consequences} effect=${effect} />` : unchanged()}
      </div>
    <//>
  <//>`;
}

/** Its place, so that the engine can ask how that dart counts. @param {string[]} original @param {string[]} draft */
function onlyDartChanged(original, draft) {
  const places = [...draft.keys()].filter((place) => draft[place] !== original[place]);
  const allDarts = draft.length === original.length && [...original, ...draft].every(isDart);
  return allDarts && places.length === 1 ? places[0] : null;
}

/** @param {Darts.DartsVisit} visit */
function describeAnswers({ thrown, at_double, darts }) {
  const attempts = at_double === null ? "darts at a double not given" : `${at_double} at a double`;
  return `${shortName(darts[0] ?? "")} in ${counted(thrown, "dart")}, ${attempts}`;
}

/** The gravest comes first, so that a small screen never hides it. @param {{effect: Effect | null}} props */
function Consequences({ effect }) {
  if (!effect?.view) return effect && html`<p class="darts-bust">${effect.error}</p>`;
  const { mended, mend_warnings, sides, players, score_label } = effect.view;
  const scores = sides.map((side) => `${side.name} ${players[side.players[0]].score}`);
  return html`
    ${mend_warnings.map((note) => html`<p class="darts-warning"><${Icon} name="warning" />${note}</p>`)}
    <p><b>${score_label}: ${scores.join(", ")}</b></p>
    ${mended.filter((note) => !mend_warnings.includes(note)).map((note) => html`<p>${note}</p>`)}`;
}

/** @typedef {{verb: "Mend" | "Insert" | "Remove", action: string}} Change */

/** All that a change would do, before it is done. @param {MendProps & {change: Change, onBack(): void}} props */
function Review({ view, play, preview, visit, change: { verb, action }, onBack }) {
  const effect = usePreview(preview, action);
  const after = effect?.view;
  const commit = () => after && play(action);
  const later = (after?.visit ? [...after.visits, after.visit] : after?.visits)?.filter(
    ({ number, set, leg }) => number >= visit.number && set === visit.set && leg === visit.leg,
  );
  const title = verb === "Insert" ? "Insert the visit?" : `${verb} visit ${visit.number}?`;
  const actions = html`<${Button} onClick=${onBack}>Back<//>
    <${Button} kind=${verb === "Remove" ? "danger" : "primary"} disabled=${!after} onClick=${commit}>${verb}<//>`;
  return html`<${Dialog} title=${title} actions=${actions} onClose=${onBack}>
    <${EnterKey} onEnter=${commit} />
    <div class="darts-review" tabindex="0">
      <${Consequences} effect=${effect} />
      ${later?.length ? html`<h3 class="eyebrow">The leg from there</h3>` : null}
      <ol>
        ${later?.map(
          (each) => html`<li class="log-row">
            <${PlayerName} index=${each.player} name=${view.players[each.player].name} /><${VisitLine} view=${view} visit=${each} />
          </li>`,
        )}
      </ol>
    </div>
  <//>`;
}

/** A key belongs to a dialog only if it is declared inside it. @param {{onEnter(): void}} props */
function EnterKey({ onEnter }) {
  useKeys({ Enter: onEnter });
  return null;
}
