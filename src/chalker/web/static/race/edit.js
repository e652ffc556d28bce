// Sets up a position. The engine says where a piece may be put, and whether the whole makes sense.
import { useContext, useEffect, useState } from "preact/hooks";
import { Button, classes, confirm, html, IconButton, listed, useKeys } from "../ui/index.js";
import { MatchContext } from "../ui/match-hooks.js";
import { Board } from "./board.js";
import { SMALL_CELL_PX, useCamera, usePlan } from "./camera.js";
import { FINGER_PX } from "./choices.js";
import { actionOf, useDraft } from "./draft.js";
import { cellAt, inTray, nearest, piled, placeName, standing, trayOf } from "./geometry.js";
import { Ring } from "./marks.js";
import { Token } from "./piece.js";

/** @typedef {PageProps<Race.RaceView, Race.RaceDetails>} Props */

/** @type {<T>(list: T[], index: number, value: T) => T[]} */
const replaced = (list, index, value) => list.map((old, at) => (at === index ? value : old));

/** Why the engine would refuse the action, if it would. @param {string} action @param {Props["preview"]} preview */
function useRefusal(action, preview) {
  const [answer, setAnswer] = useState({ action, error: "" });
  useEffect(() => {
    let current = true;
    preview(action).then(({ error = "" }) => current && setAnswer({ action, error }));
    return () => (current = false);
  }, [action]);
  return answer.action === action ? answer.error : "";
}

/** What the turn in progress would lose, since a position starts with a throw. @param {Race.RaceView} view */
function lossesOf({ players, turn, hand, owed, skips }) {
  const name = players[turn ?? 0].name;
  return [
    hand.length > 0 && `${name}'s ${listed(hand.map(String))} in hand`,
    owed && `${name}'s extra throw`,
    skips.some(Boolean) && "the turns still to be missed",
  ].filter((loss) => loss !== false);
}

/** @param {Props} props */
export const Edit = (props) => html`<${Editor} key=${props.cursor} ...${props} />`;

/** @param {Props} props */
function Editor(props) {
  const { view, details, play, preview, go } = props;
  const { places } = details;
  const { plan, frame } = usePlan(details.layout);
  const { draft, original, changed, change, release } = useDraft(useContext(MatchContext).snapshot?.id ?? "", props);
  // A piece is `lifted` from when it is picked until it is put down.
  const [{ seat, index, lifted }, setPicked] = useState({ seat: original.turn, index: 0, lifted: false });
  const select = (/** @type {number} */ seat, /** @type {number} */ index) => setPicked({ seat, index, lifted: true });
  const [zooms, setZooms] = useState(false);
  const action = actionOf(draft, places);
  const refusal = useRefusal(action, preview);
  const losses = listed(lossesOf(view));

  const own = draft.pieces[seat].map((at) => places[seat][at]);
  const home = String(own[index].piece[2]);
  const open = places[seat].filter((place) => place.piece[2] === home);
  const spots = standing(
    plan,
    draft.pieces.map((each, owner) => each.map((at) => places[owner][at].piece)),
  );
  const camera = useCamera(plan.layout, zooms && plan.cells.has(own[index].cell) ? [spots[seat][index]] : []);
  /** @param {Race.PlaceView} place */
  const withPiece = (place) => {
    const moved = replaced(draft.pieces[seat], index, places[seat].indexOf(place));
    return { ...draft, pieces: replaced(draft.pieces, seat, moved) };
  };
  /** @param {Race.PlaceView | undefined} place */
  const put = (place) => {
    if (place && place !== own[index]) change(withPiece(place));
    setPicked({ seat, index, lifted: false });
  };
  const step = (/** @type {number} */ by) => put(open[open.indexOf(own[index]) + by]);

  /** A tap on a piece picks it, unless the lifted one may join it there. @param {import("./geometry.js").Point} point */
  const tap = async (point) => {
    const reachable = plan.layout.cells.filter(({ label }) => open.some(({ cell }) => cell === label));
    const tray = ["in", "off"].find((place) => inTray(trayOf(plan, seat, home, place), point));
    const where = tray ?? (cellAt(plan, point) ?? nearest(reachable, point, FINGER_PX / camera.scale))?.label;
    const here = open.filter(({ cell }) => cell === where);
    const pieces = spots.flatMap((each) => each.map((spot, at) => ({ ...spot, at })).reverse());
    const other = nearest(pieces, point, 0.5);
    const isPicked = other?.key === spots[seat][index].key;
    // A cell can be several steps of a route, and each tap gives the next.
    const next = here[(here.indexOf(own[index]) + 1) % here.length];
    if (!other) return put(next);
    if (isPicked) return lifted && here.length > 1 ? change(withPiece(next)) : select(seat, index);
    const beside = here.find((place) => own.includes(place)) ?? here[0];
    const joins = lifted && beside && where !== own[index].cell;
    if (joins && !(await preview(actionOf(withPiece(beside), places))).error) put(beside);
    else select(other.seat, other.at);
  };
  const finish = async () => {
    if (!changed) return go("Main");
    if (refusal) return;
    const text = `A new position starts with a throw. This gives up ${losses}.`;
    if (losses && !(await confirm({ title: "Give up this turn?", text, action: "Set up" }))) return;
    release();
    if (await play(action)) go("Main");
  };
  const clear = () => {
    /** @param {number[]} each @param {number} owner */
    const reserves = (each, owner) =>
      each.map((at) =>
        places[owner].findIndex(({ cell, piece }) => cell === "in" && piece[2] === places[owner][at].piece[2]),
      );
    change({ ...draft, captured: draft.captured.map(() => false), pieces: draft.pieces.map(reserves) });
  };
  useKeys({
    Enter: finish,
    Escape: () => go("Main"),
    "+": () => step(1),
    "=": () => step(1),
    "-": () => step(-1),
    ArrowDown: () => select(seat, (index + 1) % own.length),
    ArrowUp: () => select(seat, (index + own.length - 1) % own.length),
    s: () => select((seat + 1) % view.players.length, 0),
  });

  const several = new Set(places[seat].map(({ piece }) => piece[0])).size > 1;
  /** @param {Race.PlaceView} place @param {number} at */
  const option = ({ cell, piece: [route, number] }, at) => {
    const where = [plan.cells.has(cell) && !plan.layout.numbered && `step ${Number(number) + 1}`, several && route]
      .filter(Boolean)
      .join(", ");
    return html`<option value=${at}>${placeName(plan, cell)}${where && ` (${where})`}</option>`;
  };
  /** @param {(value: number) => unknown} use */
  const chosen = (use) => (/** @type {{currentTarget: HTMLSelectElement}} */ event) =>
    use(Number(event.currentTarget.value));
  /** @param {Race.SeatView} player @param {number} each */
  const seatButton = (player, each) =>
    html`<${Button} aria-pressed=${each === seat} onClick=${() => setPicked({ seat: each, index: 0, lifted: false })}>
      <${Token} look=${plan.layout.seats[each]} /><bdi>${player.name}</bdi>
    <//>`;
  /** @param {Race.PlaceView} place @param {number} each */
  const pieceButton = ({ cell }, each) =>
    html`<${Button} aria-pressed=${each === index} onClick=${() => select(seat, each)}>
      <span class="visually-hidden">Piece ${each + 1}: </span>${placeName(plan, cell)}
    <//>`;
  const advice = lifted ? "Tap where this piece goes." : "Pick a piece, then tap where it goes.";

  return html`<div class=${classes("race race-edit", own.length === 1 && "simple")} ...${frame}>
    <div class="race-edit-seats" role="group" aria-label="Whose pieces">${view.players.map(seatButton)}</div>
    <div class="race-table">
      <${Board} plan=${plan} camera=${camera} piles=${piled(spots.flat())} seat=${seat} label="The position being set up" onTap=${tap}>
        <${Ring} spot=${spots[seat][index]} class=${lifted && "lifted"} />
      <//>
    </div>
    <div class="race-side">
      <div class="race-edit-fields panel-body">
        ${own.length > 1 && html`<div class="race-edit-pieces" role="group" aria-label="Pieces">${own.map(pieceButton)}</div>`}
        <div class="race-edit-place">
          <${IconButton} icon="minus" label="A step back" shortcut="-" disabled=${own[index] === open[0]} onClick=${() => step(-1)} />
          <select aria-label="Place of the piece" value=${open.indexOf(own[index])} onChange=${chosen((at) => put(open[at]))}>
            ${open.map(option)}
          </select>
          <${IconButton} icon="plus" label="A step on" shortcut="+" disabled=${own[index] === open.at(-1)} onClick=${() => step(1)} />
        </div>
        <div class="race-edit-turn">
          <label>
            To throw
            <select value=${draft.turn} onChange=${chosen((turn) => change({ ...draft, turn }))}>
              ${view.players.map(({ name }, each) => html`<option value=${each}>${name}</option>`)}
            </select>
          </label>
          ${
            plan.layout.needs_capture &&
            html`<${Button} aria-pressed=${draft.captured[seat]}
              onClick=${() => change({ ...draft, captured: replaced(draft.captured, seat, !draft.captured[seat]) })}>Has hit<//>`
          }
        </div>
      </div>
      <p class=${classes("race-edit-note", refusal && "refused")} role="status">
        ${refusal.replace(/^position: /i, "") || (changed && losses ? `Continue gives up ${losses}.` : advice)}
      </p>
      <div class="race-tools">
        ${camera.fit < SMALL_CELL_PX && html`<${Button} aria-pressed=${zooms} onClick=${() => setZooms(!zooms)}>Zoom<//>`}
        <${Button} onClick=${clear}>Clear<//>
        <${Button} disabled=${!changed} onClick=${() => change(original)}>Revert<//>
        <${Button} kind="primary" shortcut="Enter" disabled=${Boolean(refusal)} onClick=${finish}>Continue<//>
      </div>
    </div>
  </div>`;
}
