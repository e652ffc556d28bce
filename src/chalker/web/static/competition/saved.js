// A saved competition, to open with one tap. The start page shows it, so it loads the rest only when tapped.
import { when } from "../start/saved-match.js";
import { listed } from "../ui/format.js";
import { html } from "../ui/html.js";
import { Icon } from "../ui/icon.js";

/** @param {{summary: import("./outline.js").Summary}} props */
export function SavedCompetition({ summary }) {
  const { id, title, game, winners, done, fixtures, updated } = summary;
  const open = async () => {
    const { Competition, enter } = await import("./log.js");
    await enter(new Competition(id));
  };
  const standing = winners?.length ? `Won by ${listed(winners)}` : `${done} of ${fixtures} played`;
  return html`<button type="button" class="cup-saved" onClick=${open}>
    <${Icon} name="trophy" />
    <span><strong><bdi>${title}</bdi></strong><small>${standing} · ${game} · ${when(updated)}</small></span>
  </button>`;
}
