// The draft's board, on which a tap changes whatever the chosen tool is for.
import { useEffect, useRef, useState } from "preact/hooks";
import { EmptyBoard } from "../race/board.js";
import { Button, classes, html, IconButton, listed, Stepper } from "../ui/index.js";
import { Overlay } from "./overlay.js";
import { Coded } from "./words.js";

/** @typedef {import("./workbench.js").Workbench} Workbench */
/** @typedef {{currentTarget: HTMLSelectElement}} SelectEvent */
/**
 * What a tap will mean. `route` is null for a new one, `afresh` starts it again, and `first` is a link's first cell.
 * @typedef {{route: string | null, afresh: boolean, seat: number, number: number, first: string | null}} Hand
 */
/** @typedef {{bench: Workbench, editable: Web.Editable, tool: Race.BoardTool, hand: Hand, hold(changes: Partial<Hand>): void}} ToolProps */

const LOOKING = "To change a route or a special cell by tapping, choose it in the menu.";

/** @param {{label: string, value: unknown, choices: [unknown, string][], onChange(value: string): void}} props */
function Menu({ label, value, choices, onChange }) {
  return html`<select aria-label=${label} value=${value} onChange=${(/** @type {SelectEvent} */ event) => onChange(event.currentTarget.value)}>
    ${choices.map(([each, name]) => html`<option value=${each}>${name}</option>`)}
  </select>`;
}

/** @param {{bench: Workbench}} props */
export function BoardPane({ bench }) {
  const [layout, editable] = [bench.layout.value, bench.editable.value];
  const [held, setHeld] = useState(/** @type {Hand} */ ({ route: "", afresh: false, seat: 0, number: 1, first: null }));
  const [isZoomed, setZoomed] = useState(false);
  /** Taps that follow one which begins a route wait for its name. */
  const begun = useRef(/** @type {Promise<string | undefined> | null} */ (null));
  const hold = (/** @type {Partial<Hand>} */ changes) => setHeld((old) => ({ ...old, ...changes }));
  useEffect(() => hold({ first: null, afresh: false }), [bench.tool.value]);
  if (!layout || !editable) {
    return html`<p class="empty">${bench.checked.value ? "The board is drawn once the text has no error." : ""}</p>`;
  }

  const names = editable.routes.map(({ name }) => name);
  const route = held.route === null || names.includes(held.route) ? held.route : (names[0] ?? null);
  const hand = { ...held, route, seat: Math.max(0, Math.min(held.seat, editable.seats.length - 1)) };
  const tool = editable.tools.find(({ key }) => key === bench.tool.value);

  /** @param {string} label */
  const tapRoute = async (label) => {
    hold({ afresh: false });
    const name = begun.current ? await begun.current : route;
    const tapped = bench.tap("tap_route", { name, label, afresh: hand.afresh });
    if (name) return;
    begun.current = tapped.then(async () => {
      const added = (await bench.settled())?.editable?.routes.find((each) => !names.includes(each.name))?.name;
      hold({ route: added ?? "" });
      begun.current = null;
      return added;
    });
  };
  /** @param {string} label */
  const tap = (label) => {
    if (!tool) return;
    const { kind, key, taps, asks } = tool;
    if (kind === "route") return tapRoute(label);
    if (kind === "start") return bench.tap("tap_start", { seat: hand.seat, label });
    if (kind === "cells") return bench.tap("tap_cell", { key, label });
    const labels = hand.first ? [hand.first, label] : [label];
    hold({ first: labels.length < taps ? label : null });
    const answers = Object.entries(asks).map(([name, what]) => [
      name,
      what === "route" ? (route ?? names[0]) : hand.number,
    ]);
    if (labels.length === taps) bench.tap("tap_record", { key, labels, answers: Object.fromEntries(answers) });
  };

  const isRoute = tool?.kind === "route";
  const index = isRoute ? names.indexOf(route ?? "") : hand.seat;
  const entries = tool?.entries ?? [];
  const shown = isRoute || tool?.kind === "start" ? [(!hand.afresh && entries[index]) || []] : entries;
  const walker = isRoute ? editable.routes[index]?.seats[0] : hand.seat;
  const isStale = !bench.checked.value?.seatings.length;
  const props = { bench, editable, tool, hand, hold };
  const tools = editable.tools.map(({ key, label }) => [key, label]);
  return html`
    <div class="bench-tools">
      <${Menu} label="A tap sets" value=${bench.tool.value} choices=${[["", "Only look"], ...tools]}
        onChange=${(/** @type {string} */ key) => (bench.tool.value = key)} />
      ${isRoute ? html`<${RouteTools} ...${props} />` : tool && html`<${OtherTools} ...${props} />`}
      ${tool?.may_end_off && html`<${Button} disabled=${!hand.first} onClick=${() => tap("off")}>To home<//>`}
      <${IconButton} icon="search" label="Zoom in" aria-pressed=${isZoomed} onClick=${() => setZoomed(!isZoomed)} />
    </div>
    <small class="bench-hint"><${Coded} text=${tool ? hintFor(tool, hand, layout.kind !== "graph") : LOOKING} /></small>
    <div class=${classes("bench-drawing", isStale && "stale", isZoomed && "zoomed")} tabindex=${isZoomed ? 0 : null}>
      <${EmptyBoard} layout=${layout} label=${`The board of ${layout.title}`} cropped=${Boolean(tool)} onCell=${tap}
        seat=${walker !== undefined && walker < layout.seats.length ? walker : 0}>
        ${tool && html`<${Overlay} layout=${layout} kind=${tool.kind} entries=${shown} first=${hand.first} />`}
      <//>
    </div>
  `;
}

/** @param {Race.BoardTool} tool @param {Hand} hand @param {boolean} isGrid */
function hintFor({ kind, help, taps }, { route, afresh, first }, isGrid) {
  if (kind === "route") {
    if (route === null || afresh) return "Tap the route's first cell.";
    return `Tap the next cell${isGrid ? ", or the far end of a straight line" : ""}. Tap the last cell to take it back.`;
  }
  if (first) return `Tap where it leads, or ${first} again to remove what starts there.`;
  return `${help} ${taps > 1 ? "Tap where it starts." : "Tap a cell to add or remove it."}`;
}

/** They are all always there, so that the board does not move while a route is drawn. @param {ToolProps} props */
function RouteTools({ bench, editable: { routes, seats }, hand: { route, afresh }, hold }) {
  const choices = [...routes.map(({ name }) => [name, name]), ["", "New route…"]];
  const walkers = routes.find(({ name }) => name === route)?.seats ?? [];
  const others = [...seats.entries()].filter(([seat]) => !walkers.includes(seat));
  const owners = ["", `For ${listed(walkers.map((seat) => seats[seat])) || "no seat"}`];
  return html`
    <${Menu} label="Route" value=${route ?? ""} choices=${choices}
      onChange=${(/** @type {string} */ name) => hold({ route: name || null, afresh: false })} />
    <${Button} disabled=${!route} aria-pressed=${afresh} onClick=${() => hold({ afresh: !afresh })}>Redraw<//>
    <${Menu} key=${`${route} ${walkers}`} label="Whose route" value=""
      choices=${[owners, ...(route ? others : []).map(([seat, name]) => [seat, `Give to ${name}`])]}
      onChange=${(/** @type {string} */ seat) => seat && bench.tap("give_route", { name: route, seat: Number(seat) })} />
    <${IconButton} icon="trash" label="Remove the route" disabled=${!route || routes.length < 2}
      onClick=${() => bench.tap("remove_route", { name: route })} />
  `;
}

/** @param {ToolProps} props */
function OtherTools({ editable: { routes, seats }, tool, hand, hold }) {
  if (tool.kind === "start") {
    return html`<${Menu} label="Seat" value=${hand.seat} choices=${[...seats.entries()]}
      onChange=${(/** @type {string} */ seat) => hold({ seat: Number(seat) })} />`;
  }
  return Object.entries(tool.asks).map(
    ([name, what]) =>
      html`<code>${name}</code>${
        what === "route"
          ? html`<${Menu} label=${name} value=${hand.route ?? routes[0]?.name} choices=${routes.map((each) => [each.name, each.name])}
          onChange=${(/** @type {string} */ route) => hold({ route })} />`
          : html`<${Stepper} label=${name} value=${hand.number} min=${1} onChange=${(/** @type {number} */ number) => hold({ number })} />`
      }`,
  );
}
