// Asking the season a question from a page.
import { useEffect, useState } from "preact/hooks";
import { download } from "../backup/export.js";
import { library } from "../storage/library.js";
import { html, sentence, TaskButton, toast } from "../ui/index.js";
import { people } from "./roster.js";
import { reading, withSeason } from "./season.js";

/**
 * Asked again whenever the saves, the roster or the question change. The last answer stays up meanwhile.
 * @param {string} call
 * @param {object} [question]
 * @returns {{answer?: Json, problem?: string}}
 */
export function useAnswer(call, question = {}) {
  const [state, setState] = useState({});
  useEffect(() => {
    const leaving = new AbortController();
    withSeason((engine) => engine.call(`club.${call}`, question), leaving.signal).then(
      (answer) => leaving.signal.aborted || setState({ answer }),
      (error) => leaving.signal.aborted || setState({ problem: sentence(error.message) }),
    );
    return () => leaving.abort();
  }, [call, JSON.stringify(question), library.value, people.value]);
  return state;
}

/** Stands in for an answer that has not come. @param {{problem?: string}} props */
export function Pending({ problem }) {
  const { done, all } = reading.value ?? { done: 0, all: 0 };
  return html`<p class="empty" role="status">
    ${problem ?? (all > 1 ? `Reading match ${done + 1} of ${all}…` : "Working it out…")}
  </p>`;
}

/** @param {{call: string, question: object}} props */
export function ExportButton({ call, question }) {
  const save = () =>
    withSeason((engine) => engine.call(`club.${call}_csv`, question)).then(
      (text) => download(`${call}.csv`, `\ufeff${text}`, "text/csv"),
      (error) => toast(error.message),
    );
  return html`<div class="row"><${TaskButton} icon="export" onClick=${save}>Export CSV<//></div>`;
}

/** Whether a name has the typed words, whatever their case and accents. @param {string} search */
export function matcher(search) {
  const plain = (/** @type {string} */ text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const words = plain(search).split(/\s+/);
  return (/** @type {{name: string}} */ { name }) => words.every((word) => plain(name).includes(word));
}
