// The checker's messages.
import { Button, html, Icon, sentence } from "../ui/index.js";
import { Coded } from "./words.js";

/** @param {{bench: import("./workbench.js").Workbench}} props */
export function Findings({ bench }) {
  const findings = bench.checked.value?.findings;
  /** @param {number} line */
  const goTo = (line) => {
    bench.pane.value = "Text";
    requestAnimationFrame(() => bench.box.goTo(line));
  };
  /** @param {Web.Finding} finding */
  const item = (finding) => {
    const { severity, file, line, key, message, mended } = finding;
    const place = [severity === "error" ? "Error" : "Warning", file && `in ${file}`, line && `on line ${line}`];
    const said = html`<strong>${place.filter(Boolean).join(" ")}</strong>${" "}
      ${key && html`<code>${key}</code>${" "}`}<${Coded} text=${key ? message : sentence(message).replace(/`\.$/, "`")} />`;
    return html`<li class=${severity}>
      ${line && !file ? html`<button type="button" onClick=${() => goTo(line)}>${said}</button>` : html`<p>${said}</p>`}
      ${mended !== null && html`<${Button} kind="primary" onClick=${() => bench.mend(finding)}>Fix<//>`}
    </li>`;
  };
  return html`<section class="bench-findings" aria-label="Messages" aria-live="polite" tabindex="0">
    ${!findings && html`<p class="muted"><span class="spinner" />Checking</p>`}
    ${findings?.length === 0 && html`<p class="clean"><${Icon} name="check" />No errors or warnings</p>`}
    ${findings && findings.length > 0 && html`<ul>${findings.map(item)}</ul>`}
  </section>`;
}
