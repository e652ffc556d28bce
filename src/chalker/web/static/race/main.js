import { useMemo, useRef, useState } from "preact/hooks";
import { Button, html, listed, Result, toast, useHint, useKeys, useScene, useSetting } from "../ui/index.js";
import { Board, usePlan } from "./board.js";
import { choicesOf, drawMoves, movesAt } from "./choices.js";
import { cellAt, cellSpot } from "./geometry.js";
import { useMotion } from "./motion.js";
import { Badges, MoveButtons, placeName, Rings, Trail } from "./moves.js";
import { Legend, Rules } from "./rules.js";
import { Seats } from "./seats.js";
import { RealThrow, Thrown } from "./throws.js";

/** @typedef {import("./choices.js").Drawn} Drawn */

const UNTOUCHED = { narrowed: /** @type {string[] | null} */ (null), pointed: -1, wantsHint: false };

/** What the player has picked so far. It lasts for one view. @param {View} view */
function usePicking(view) {
  const [picking, setPicking] = useState({ view, ...UNTOUCHED });
  const current = picking.view === view ? picking : { view, ...UNTOUCHED };
  /** @param {Partial<typeof UNTOUCHED>} changes */
  const pick = (changes) => setPicking((old) => ({ ...(old.view === view ? old : UNTOUCHED), view, ...changes }));
  return { ...current, pick };
}

/** @param {PageProps} props */
export function Main(props) {
  const { view, legal, details, computerDue, play } = props;
  const { plan, frame } = usePlan(details.layout);
  const { pieces, piles, flying } = useMotion(plan, props);
  const { narrowed, pointed, wantsHint, pick } = usePicking(view);
  const [real, setReal] = useSetting("race.real", false);
  const [showsRules, showRules] = useState(false);
  const hint = useHint(wantsHint);
  useScene(props.cursor);

  const all = useMemo(() => (computerDue ? [] : drawMoves(plan, view, pieces)), [plan, view, pieces, computerDue]);
  const offered = narrowed && all.filter(({ move }) => narrowed.includes(move.action));
  const choices = choicesOf(offered ?? all);
  const advised = all.find(({ move }) => move.action === hint?.action);

  /** @param {Drawn[]} moves */
  const choose = (moves) => {
    if (moves.length === 1) play(moves[0].move.action);
    else pick({ narrowed: moves.length ? moves.map(({ move }) => move.action) : null, pointed: -1 });
  };
  /** @param {[number, number]} point @param {number} scale */
  const tap = (point, scale) => {
    const moves = movesAt(all, offered, point, scale);
    if (moves.length || narrowed) choose(moves);
    else explain(plan, point);
  };
  const toThrow = legal.has("throw");
  const obvious = choices[pointed] ?? (advised && [advised]) ?? (choices.length === 1 && choices[0]);
  const go = toThrow ? !real && (() => play("throw")) : obvious && (() => choose(obvious));
  const point = (/** @type {number} */ index) => pick({ pointed: (index + choices.length) % choices.length });
  const askHint = all.length > 0 && (() => pick({ wantsHint: true, narrowed: null, pointed: -1 }));
  useKeys({
    ...Object.fromEntries(choices.slice(0, 9).map((choice, index) => [index + 1, () => choose(choice)])),
    " ": go,
    Enter: go,
    ArrowDown: choices.length > 0 && (() => point(pointed + 1)),
    ArrowUp: choices.length > 0 && (() => point(Math.max(pointed, 0) - 1)),
    Escape: narrowed && (() => choose([])),
    p: legal.has("pass") && (() => play("pass")),
    h: askHint,
    r: () => showRules(true),
    t: () => setReal(!real),
  });

  const things = view.throw_with.lots ? "lots" : "dice";
  const traced = choices[pointed] ?? (advised ? [advised] : (offered ?? (all.length === 1 ? all : [])));
  const trails = html`<${LastMove} plan=${plan} move=${!flying && view.last_move} />
    ${traced.map(({ trail }) => html`<${Trail} spots=${trail} class="ahead" />`)}
    ${!flying && html`<${Rings} choices=${choices} />`}`;
  const controls = () => {
    if (computerDue) return html`<p class="race-waiting muted"><span class="spinner" />The computer is playing</p>`;
    if (toThrow && real) return html`<${RealThrow} key=${props.cursor} set=${view.throw_with} play=${play} />`;
    if (toThrow) {
      return html`<${Button} kind="primary" class="race-throw" shortcut="Space" onClick=${() => play("throw")}>Throw<//>`;
    }
    return html`<${MoveButtons} choices=${choices} hand=${view.hand} pointed=${pointed} hinted=${hint?.action}
      onChoose=${choose} onPoint=${point}>
      ${narrowed && html`<${Button} icon="back" onClick=${() => choose([])}>All moves<//>`}
      ${legal.has("pass") && !narrowed && html`<${Button} shortcut="p" onClick=${() => play("pass")}>Pass<//>`}
    <//>`;
  };

  return html`<div class="race race-main" ...${frame}>
    <${Seats} view=${view} layout=${plan.layout} />
    <div class="race-table">
      <${Board} plan=${plan} piles=${piles} seat=${view.turn ?? 0} label=${describe(view)} onTap=${tap} under=${trails}>
        ${flying ?? html`<${Badges} choices=${choices} layout=${plan.layout} />`}
      <//>
      <${Legend} layout=${plan.layout} />
    </div>
    <div class="race-side">
      ${
        view.over
          ? html`<${Result} view=${view}>${view.draw && html`<p>${view.message}</p>`}<//>`
          : html`<${News} ...${props} advice=${hint && adviceOf(advised)} />${controls()}`
      }
      <div class="race-tools">
        <${Button} icon="hint" shortcut="h" disabled=${!askHint} onClick=${askHint || null}>Hint<//>
        <${Button} aria-pressed=${real} shortcut="t" onClick=${() => setReal(!real)}>Real ${things}<//>
        <${Button} icon="book" shortcut="r" onClick=${() => showRules(true)}>Rules<//>
      </div>
    </div>
    ${showsRules && html`<${Rules} details=${details} onClose=${() => showRules(false)} />`}
  </div>`;
}

/** The button says the rest. Advice that is no move is to pass. @param {Drawn | undefined} advised */
const adviceOf = (advised) =>
  advised ? `Hint: ${placeName(advised.move.from)} to ${placeName(advised.move.to)}.` : "Hint: pass.";

/** The throw, what is in hand, and what has just happened. @param {PageProps & {advice: string | null}} props */
function News({ view, details, cursor, cause, last, advice }) {
  const opened = useRef(cursor);
  const serial = useRef(/** @type {number | null} */ (null));
  const justThrown = (cause === "play" || cause === "computer") && last?.action.startsWith("throw");
  if (justThrown && cursor !== opened.current) serial.current = cursor;
  const moved = view.last_move && `${view.players[view.last_move.seat].name} ${view.last_move.text}.`;
  const banked = view.phase === "throw" && view.hand.length > 0 && `In hand: ${listed(view.hand.map(String))}.`;
  return html`<div class="race-news">
    <${Thrown} view=${view} kind=${details.layout.lots} serial=${serial.current} />
    <div class="race-message" role="status">
      <strong>${view.message}</strong>
      <span class=${advice ? "race-hint" : "muted"}>${advice ?? (banked || moved)}</span>
    </div>
  </div>`;
}

/** @param {{plan: import("./geometry.js").Plan, move: Json}} props */
function LastMove({ plan, move }) {
  if (!move) return null;
  const labels = [move.from, ...move.path].filter((label) => plan.cells.has(label));
  return html`<${Trail} spots=${labels.map((label) => cellSpot(plan, label))} class="behind" />`;
}

/** @param {import("./geometry.js").Plan} plan @param {[number, number]} point */
function explain(plan, point) {
  const label = cellAt(plan, point)?.label;
  const entry = plan.layout.legend.find((/** @type {Json} */ each) => each.cells.includes(label));
  if (entry) toast(`${entry.name}. ${entry.text}`.trim(), "info");
}

/** The position for a screen reader. @param {View} view */
function describe(view) {
  const seats = view.players.map((player, seat) => {
    const stacks = view.board.filter((/** @type {Json} */ stack) => stack.seat === seat);
    const cells = stacks.map((/** @type {Json} */ { cell, count }) => (count > 1 ? `${count} on ${cell}` : cell));
    return `${player.name}: ${listed([...cells, `${player.reserve} in reserve`, `${player.off} home`])}.`;
  });
  return `The board. ${seats.join(" ")}`;
}
