// A dartboard to tap.
import { useMemo } from "preact/hooks";
import { classes, html } from "../ui/index.js";
import { BEDS, NUMBER_PLACES, RADIUS } from "./beds.js";
import { matters } from "./darts.js";

/** The outer of a number's two singles stands for both. @param {string | undefined} dart */
const bedOf = (dart) => BEDS.find((bed) => bed.dart === dart?.replace(/^O|:.*/g, ""));

/**
 * The beds of `live`, the view's `pad`, stay bright and the rest fade; `aim` is outlined; `thrown` darts are pinned.
 * @param {{typing: import("./typing.js").Typing, live: Darts.PadKey[], aim?: string, thrown: string[]}} props
 */
export function Board({ typing, live, aim, thrown }) {
  const face = useMemo(() => html`<${Face} live=${live} />`, [live.map(({ action }) => action).join()]);
  const disabled = !typing.enabled;
  /** @param {{target: SVGElement}} event */
  const tap = ({ target: { dataset } }) => {
    if (dataset.dart && !disabled) typing.send(typing.takes.inner ? dataset.dart : dataset.dart.replace(/^IS/, "S"));
  };
  const aimed = bedOf(aim);
  return html`<svg class=${classes("darts-board", disabled && "waiting")} viewBox="-100 -100 200 200" role="img"
    aria-label="Dartboard. Tap where the dart landed, or use the keypad." onClick=${tap}>
    ${face}
    ${aimed && html`<path class="darts-aim" d=${aimed.path} />`}
    ${thrown.map((dart, index) => {
      const [x, y] = bedOf(dart)?.centre ?? [];
      const nudge = thrown.filter((other) => other === dart).length > 1 ? (index - 1) * 4 : 0;
      return (
        x &&
        html`<g class="darts-pin" key=${index} transform="translate(${Number(x) + nudge} ${y})">
          <circle r="3.8" /><text>${index + 1}</text>
        </g>`
      );
    })}
  </svg>`;
}

/** @param {{live: Darts.PadKey[]}} props */
function Face({ live }) {
  const bright = BEDS.filter((bed) => matters(live, bed.dart));
  const isFaded = (/** @type {number} */ number) => !bright.some((bed) => bed.number === number);
  return html`<circle class="darts-surround" r=${RADIUS.board} data-dart="MISS" />
    ${BEDS.map((bed) => html`<path class=${classes("darts-bed", bed.paint, !bright.includes(bed) && "faded")} d=${bed.path} data-dart=${bed.dart} />`)}
    ${NUMBER_PLACES.map(
      ({ number, at: [x, y] }) =>
        html`<text class=${classes("darts-number", isFaded(number) && "faded")} x=${x} y=${y}>${number}</text>`,
    )}`;
}
