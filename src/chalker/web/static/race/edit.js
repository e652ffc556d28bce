// Sets up a position. The engine says where a piece may be put, and whether the whole makes sense.
import { useEffect, useMemo, useState } from "preact/hooks";
import { Button, classes, html, IconButton, useKeys } from "../ui/index.js";
import { Board, Token, usePlan } from "./board.js";
import { cellAt, distance, inTray, piled, standing, trayOf } from "./geometry.js";
import { placeName, Ring } from "./moves.js";

/** One of the engine's places: its cell, [route, step, home], and how a set-up spells it. @typedef {{cell: string, piece: [string, number, string], text: string | null}} Place */
/** @typedef {{turn: number, captured: boolean[], pieces: Place[][]}} Draft */

/** @type {<T>(list: T[], index: number, value: T) => T[]} */
const replaced = (list, index, value) => list.map((old, at) => (at === index ? value : old));

/** @param {View} view @param {Place[][]} places @returns {Draft} */
function draftOf(view, places) {
  const pieces = view.players.map((player, seat) => {
    const byPiece = new Map(places[seat].map((place) => [JSON.stringify(place.piece), place]));
    return player.pieces.map((/** @type {Json} */ piece, /** @type {number} */ index) =>
      byPiece.get(JSON.stringify([...piece, player.homes[index]])),
    );
  });
  return { turn: view.turn ?? 0, captured: view.players.map((player) => player.captured), pieces };
}

/** @param {Draft} draft */
function actionOf({ turn, captured, pieces }) {
  const seats = pieces.map(
    (own, seat) => own.flatMap(({ text }) => text ?? []).join("+") + (captured[seat] ? "!" : ""),
  );
  return [`set:${turn + 1}`, ...seats].join("/");
}

/** Why the engine would refuse the action, if it would. @param {string} action @param {PageProps["preview"]} preview */
function useRefusal(action, preview) {
  const [answer, setAnswer] = useState({ action, error: "" });
  useEffect(() => {
    let current = true;
    preview(action).then(({ error = "" }) => current && setAnswer({ action, error }));
    return () => (current = false);
  }, [action]);
  return answer.action === action ? answer.error : "";
}

/** An undo starts the draft afresh. @param {PageProps} props */
export const Edit = (props) => html`<${Editor} key=${props.cursor} ...${props} />`;

/** @param {PageProps} props */
function Editor({ view, details, play, preview, go }) {
  const { plan, frame } = usePlan(details.layout);
  /** @type {Place[][]} */
  const places = details.places;
  const original = useMemo(() => draftOf(view, places), [view, places]);
  const [draft, setDraft] = useState(original);
  const [{ seat, index }, select] = useState({ seat: original.turn, index: 0 });
  const action = actionOf(draft);
  const refusal = useRefusal(action, preview);
  const changed = action !== actionOf(original);

  const own = draft.pieces[seat];
  const open = places[seat].filter((place) => place.piece[2] === own[index].piece[2]);
  /** @param {Place | undefined} place */
  const put = (place) =>
    place && setDraft({ ...draft, pieces: replaced(draft.pieces, seat, replaced(own, index, place)) });
  const step = (/** @type {number} */ by) => put(open[open.indexOf(own[index]) + by]);
  const spots = standing(
    plan,
    draft.pieces.map((each) => each.map(({ piece: [route, at] }) => [route, at])),
  );

  /** A tap picks up another piece, or puts this one down. @param {[number, number]} point */
  const tap = (point) => {
    const under = spots.flatMap((each, owner) =>
      each.flatMap((spot, at) => (distance(spot, point) < spot.size / 2 ? [{ seat: owner, index: at }] : [])),
    );
    if (under.length && !under.some((each) => each.seat === seat && each.index === index))
      return select(under[under.length - 1]);
    const tray = ["in", "off"].find((place) => inTray(trayOf(plan, seat, own[index].piece[2], place), point));
    const here = open.filter(({ cell }) => cell === (cellAt(plan, point)?.label ?? tray));
    // A cell can be several steps of a route, and each tap gives the next.
    put(here[(here.indexOf(own[index]) + 1) % here.length]);
  };
  const finish = async () => {
    if (!changed || (await play(action))) go("Main");
  };
  const clear = () => {
    /** @param {Place[]} each @param {number} owner */
    const reserves = (each, owner) =>
      each.map(
        (place) => places[owner].find(({ cell, piece }) => cell === "in" && piece[2] === place.piece[2]) ?? place,
      );
    setDraft({ ...draft, captured: draft.captured.map(() => false), pieces: draft.pieces.map(reserves) });
  };
  useKeys({
    Enter: finish,
    Escape: () => go("Main"),
    "+": () => step(1),
    "=": () => step(1),
    "-": () => step(-1),
    ArrowDown: () => select({ seat, index: (index + 1) % own.length }),
    ArrowUp: () => select({ seat, index: (index + own.length - 1) % own.length }),
    s: () => select({ seat: (seat + 1) % view.players.length, index: 0 }),
  });

  const several = new Set(places[seat].map(({ piece }) => piece[0])).size > 1;
  /** @param {Place} place @param {number} at */
  const option = ({ cell, piece: [route, number] }, at) => {
    const where = [plan.cells.has(cell) && `step ${number + 1}`, several && route].filter(Boolean).join(", ");
    return html`<option value=${at}>${placeName(cell)}${where && ` (${where})`}</option>`;
  };
  /** @param {(value: number) => unknown} use */
  const chosen = (use) => (/** @type {{currentTarget: HTMLSelectElement}} */ event) =>
    use(Number(event.currentTarget.value));
  /** @param {View["players"][0]} player @param {number} each */
  const seatButton = (player, each) =>
    html`<${Button} aria-pressed=${each === seat} onClick=${() => select({ seat: each, index: 0 })}>
      <${Token} look=${plan.layout.seats[each]} /><bdi>${player.name}</bdi>
    <//>`;
  /** @param {Place} place @param {number} each */
  const pieceButton = ({ cell }, each) =>
    html`<${Button} aria-pressed=${each === index} onClick=${() => select({ seat, index: each })}>
      <span class="visually-hidden">Piece ${each + 1}: </span>${placeName(cell)}
    <//>`;

  return html`<div class="race race-edit" ...${frame}>
    <div class="race-edit-seats" role="group" aria-label="Whose pieces">${view.players.map(seatButton)}</div>
    <div class="race-table">
      <${Board} plan=${plan} piles=${piled(spots.flat())} seat=${seat} label="The position being set up" onTap=${tap}>
        <${Ring} spot=${spots[seat][index]} />
      <//>
    </div>
    <div class="race-side">
      <div class="race-edit-fields panel-body">
        <div class="race-edit-pieces" role="group" aria-label="Pieces">${own.map(pieceButton)}</div>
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
            <select value=${draft.turn} onChange=${chosen((turn) => setDraft({ ...draft, turn }))}>
              ${view.players.map(({ name }, each) => html`<option value=${each}>${name}</option>`)}
            </select>
          </label>
          ${
            plan.layout.capture_to_finish &&
            html`<${Button} aria-pressed=${draft.captured[seat]}
              onClick=${() => setDraft({ ...draft, captured: replaced(draft.captured, seat, !draft.captured[seat]) })}>Has hit<//>`
          }
        </div>
      </div>
      <p class=${classes("race-edit-note", refusal && "refused")} role="status">
        ${refusal.replace(/^position: /i, "") || "Pick a piece, then tap where it goes. Undo takes the set-up back."}
      </p>
      <div class="race-tools">
        <${Button} onClick=${clear}>Clear<//>
        <${Button} disabled=${!changed} onClick=${() => setDraft(original)}>Revert<//>
        <${Button} kind="primary" shortcut="Enter" disabled=${Boolean(refusal)} onClick=${finish}>Continue<//>
      </div>
    </div>
  </div>`;
}
