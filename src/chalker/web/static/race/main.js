import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Button, classes, html, listed, Result, toast, useHint, useKeys, useScene, useSetting } from "../ui/index.js";
import { Board } from "./board.js";
import { useCamera, usePlan } from "./camera.js";
import { badgesOf, choicesOf, drawMoves, movesAt } from "./choices.js";
import { cellAt, cellSpot, legsOf, placeName } from "./geometry.js";
import { Badges, Rings, Trail } from "./marks.js";
import { useMotion } from "./motion.js";
import { MoveButtons } from "./moves.js";
import { News } from "./news.js";
import { Token } from "./piece.js";
import { Legend, Rules } from "./rules.js";
import { showsNames } from "./scenery.js";
import { Seats } from "./seats.js";
import { RealThrow } from "./throws.js";

/** @typedef {import("./choices.js").Drawn} Drawn */
/** @typedef {import("./geometry.js").Plan} Plan */
/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {PageProps<Race.RaceView, Race.RaceDetails>} Props */

/** Long enough for the dice to settle and be read. */
const FORCED_MOVE_MS = 700;
const UNTOUCHED = {
  narrowed: /** @type {string[] | null} */ (null),
  pointed: -1,
  wantsHint: false,
  entered: /** @type {number[]} */ ([]),
};

/** What the player has picked so far. It lasts until the match moves on or back. @param {number} cursor */
function usePicking(cursor) {
  const fresh = useMemo(() => ({ ...UNTOUCHED }), [cursor]);
  const [picking, setPicking] = useState({ since: fresh, ...fresh });
  /** @param {Partial<typeof UNTOUCHED>} changes */
  const pick = (changes) => setPicking((old) => ({ ...(old.since === fresh ? old : fresh), since: fresh, ...changes }));
  return { ...(picking.since === fresh ? picking : fresh), pick };
}

/**
 * Plays the only move there is by itself, but not after an undo. If the player taps it too, it is still played once.
 * @param {Props} props @param {Drawn[]} all @param {boolean} wanted
 */
function useForcedMove({ view, legal, cause, play }, all, wanted) {
  const sentFor = useRef(/** @type {Race.RaceView | null} */ (null));
  const only = all.length === 1 && !legal.has("pass") ? all[0].move.action : null;
  /** @param {string} action */
  const playMove = async (action) => {
    if (only && sentFor.current === view) return;
    sentFor.current = view;
    if (!(await play(action))) sentFor.current = null;
  };
  const due = wanted && cause === "play" && only;
  useEffect(() => {
    const timer = due ? setTimeout(() => playMove(due), FORCED_MOVE_MS) : 0;
    return () => clearTimeout(timer);
  }, [view, due]);
  return playMove;
}

/** @param {Props} props */
export function Main(props) {
  const { view, legal, details, computerDue, play } = props;
  const { plan, frame } = usePlan(details.layout);
  const { layout } = plan;
  const { pieces, piles, flying } = useMotion(plan, props);
  const { narrowed, pointed, wantsHint, entered, pick } = usePicking(props.cursor);
  const [real, setReal] = useSetting("race.real", false);
  const [forces, setForces] = useSetting("race.forced", true);
  const [showsRules, showRules] = useState(false);
  /** @type {{action: string} | null} */
  const hint = useHint(wantsHint);
  useScene(props.cursor, String(narrowed));

  const all = useMemo(() => (computerDue ? [] : drawMoves(plan, view, pieces)), [plan, view, pieces, computerDue]);
  const playMove = useForcedMove(props, all, forces && !flying && !showsRules);
  const offered = narrowed && all.filter(({ move }) => narrowed.includes(move.action));
  const camera = useCamera(
    layout,
    offered?.flatMap(({ origin, target }) => [origin, target]),
  );
  const choices = choicesOf(offered ?? all);
  const badges = badgesOf(choices, all, camera);
  const hinted = view.moves.find(({ action }) => action === hint?.action)?.same_as ?? hint?.action;
  const advised = all.find(({ move }) => move.action === hinted);

  /** @param {{moves: Drawn[], ask?: boolean}} choice */
  const choose = ({ moves, ask }) => {
    if (moves.length === 1 && !ask) playMove(moves[0].move.action);
    else pick({ narrowed: moves.length ? moves.map(({ move }) => move.action) : null, pointed: -1 });
  };
  const widen = () => choose({ moves: [] });
  /** @param {Point} point */
  const tap = (point) => {
    const meant = movesAt(point, { all, choices, badges, narrowed: Boolean(narrowed), scale: camera.scale });
    if (meant.moves.length || narrowed) choose(meant);
    else explain(plan, point);
  };
  const toThrow = legal.has("throw");
  const obvious = choices[pointed] ?? (advised && { moves: [advised] }) ?? (choices.length === 1 && choices[0]);
  const go = toThrow ? !real && (() => play("throw")) : obvious && (() => choose(obvious));
  const point = (/** @type {number} */ index) => pick({ pointed: (index + choices.length) % choices.length });
  const askHint = all.length > 0 && (() => pick({ wantsHint: true, narrowed: null, pointed: -1 }));
  const pass = legal.has("pass") && (() => play("pass"));
  const switchReal = () => {
    setReal(!real);
    pick({ entered: [] });
  };
  useKeys({
    ...Object.fromEntries(choices.slice(0, 9).map((choice, index) => [index + 1, () => choose(choice)])),
    " ": go,
    Enter: go,
    ArrowDown: choices.length > 0 && (() => point(pointed + 1)),
    ArrowUp: choices.length > 0 && (() => point(Math.max(pointed, 0) - 1)),
    Escape: narrowed && widen,
    p: pass,
    h: askHint,
    r: () => showRules(true),
    t: switchReal,
  });

  const traced = choices[pointed]?.moves ?? (advised ? [advised] : (offered ?? (all.length === 1 ? all : [])));
  const marks = html`<${LastMove} plan=${plan} move=${view.last_move} />
    ${traced.map(({ trail }) => html`<${Trail} spots=${trail} class="ahead" />`)}<${Rings} choices=${choices} />`;
  const controls = () => {
    if (computerDue) return html`<p class="race-waiting muted"><span class="spinner" />The computer is playing</p>`;
    if (toThrow && real) {
      const onEnter = (/** @type {number[]} */ faces) => pick({ entered: faces });
      return html`<${RealThrow} set=${view.throw_with} entered=${entered} onEnter=${onEnter} play=${play} />`;
    }
    if (toThrow) {
      return html`<${Button} kind="primary" class="race-throw" shortcut="Space" onClick=${() => play("throw")}>
        <${Token} look=${layout.seats[view.turn ?? 0]} />Throw
      <//>`;
    }
    return html`<${MoveButtons} plan=${plan} choices=${choices} hand=${view.hand} pointed=${pointed} hinted=${hinted}
      named=${showsNames(layout, Math.floor(camera.scale))} onChoose=${choose} onPoint=${point} />`;
  };
  // A game of one piece each seldom has a choice, so its board can have the room of a row of buttons.
  const simple = view.players.every((player) => player.pieces.length === 1) && !real;
  // The result would give away a move that is still on its way.
  const ended = view.over && !flying;

  return html`<div class=${classes("race race-main", simple && "simple")} ...${frame}>
    <${Seats} view=${view} plan=${plan} />
    <div class="race-table">
      <${Board} plan=${plan} camera=${camera} piles=${piles} seat=${view.turn ?? 0} label=${describe(plan, view)}
        onTap=${tap} under=${!flying && marks}>${flying ?? html`<${Badges} badges=${badges} />`}<//>
      <${Legend} layout=${layout} />
    </div>
    <div class="race-side">
      ${
        ended
          ? html`<${Result}>${view.draw && html`<p>${view.message}</p>`}<//>`
          : html`<${News} ...${props} entered=${entered} advice=${hint && adviceOf(choices, advised)} />${controls()}`
      }
      <div class=${classes("race-tools", layout.may_pass && "four")}>
        ${
          narrowed
            ? html`<${Button} icon="back" onClick=${widen}>All moves<//>`
            : html`<${Button} icon="hint" shortcut="h" disabled=${!askHint} onClick=${askHint || null}>Hint<//>`
        }
        <${Button} aria-pressed=${real} shortcut="t" onClick=${switchReal}>Real ${view.throw_with.lots ? "lots" : "dice"}<//>
        <${Button} icon="book" shortcut="r" onClick=${() => showRules(true)}>Rules<//>
        ${layout.may_pass && html`<${Button} shortcut="p" disabled=${!pass} onClick=${pass || null}>Pass<//>`}
      </div>
    </div>
    ${showsRules && html`<${Rules} details=${details} forces=${forces} onForces=${setForces} onClose=${() => showRules(false)} />`}
  </div>`;
}

/** Advice that is no move is to pass. @param {import("./choices.js").Choice[]} choices @param {Drawn | undefined} advised */
function adviceOf(choices, advised) {
  if (!advised) return "Hint: pass.";
  const index = choices.findIndex(({ moves }) => moves.includes(advised));
  if (index < 0) return "Hint: another piece.";
  return choices[index].isPiece
    ? `Hint: piece ${index + 1}, with ${advised.move.spent.join("+")}.`
    : `Hint: move ${index + 1}.`;
}

/** The squares that it counted. @param {{plan: Plan, move: Race.MoveView | null}} props */
function LastMove({ plan, move }) {
  const first = move && [move.from, ...move.path].find((label) => plan.cells.has(label));
  if (!move || !first) return null;
  const last = cellSpot(plan, move.path.at(-1) ?? first);
  const [{ spots }] = legsOf(plan, move, cellSpot(plan, first), last);
  return html`<${Trail} spots=${spots} class="behind" />`;
}

/** @param {Plan} plan @param {Point} point */
function explain(plan, point) {
  const label = cellAt(plan, point)?.label ?? "";
  const entry = plan.layout.legend.find(({ cells }) => cells.includes(label));
  const links = plan.layout.links.filter(({ source }) => source === label);
  const texts = [!links.some(({ kind }) => kind === "jump") && entry?.text, ...links.map(({ text }) => text)];
  const words = [entry && `${entry.name}.`, ...texts].filter(Boolean).join(" ");
  if (words) toast(words, "info");
}

/** The position for a screen reader. @param {Plan} plan @param {Race.RaceView} view */
function describe(plan, view) {
  const seats = view.players.map((player, seat) => {
    const stacks = view.board.filter((stack) => stack.seat === seat);
    const cells = stacks.map(({ cell, count }) => `${count} on ${placeName(plan, cell)}`);
    return `${player.name}: ${listed([...cells, `${player.reserve} in reserve`, `${player.home} home`])}.`;
  });
  return `The board. ${seats.join(" ")}`;
}
