// The three links: showing, copying and revoking them.
import { useEffect, useState } from "preact/hooks";
import { Button, Segmented, TaskButton } from "../ui/button.js";
import { confirm, Dialog } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { toast } from "../ui/notices.js";
import { tellHost } from "./club.js";
import { setDeskKey } from "./link.js";

const QUIET_ZONE = 4;
const LINKS = {
  board: {
    label: "Board",
    use: "Open this on each board's tablet or phone, and pick the board.",
    revoking: "Devices that have picked a board keep it. To remove one, free its board.",
  },
  screen: {
    label: "Screen",
    use: "Open this on the television, or on any phone. It can only watch.",
    revoking: "Every screen stops until it has the new link.",
  },
  desk: {
    label: "Desk",
    use: "Whoever has this can change everything. Show it only to whoever runs the night.",
    revoking: "Every other desk stops until it has the new link. This one goes on.",
  },
};
const CHOICES = Object.entries(LINKS).map(([value, { label }]) => ({ value, label }));

/** @param {{rows: string[], label: string}} props */
function QrCode({ rows, label }) {
  const squares = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  const side = rows.length + 2 * QUIET_ZONE;
  return html`<svg class="desk-qr" role="img" aria-label=${label} viewBox=${`${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`}>
    <path d=${squares.join("")} />
  </svg>`;
}

/** @param {{onClose(): void}} props */
export function LinksDialog({ onClose }) {
  const [cards, setCards] = useState(/** @type {Host.LinkCard[]} */ ([]));
  const [link, setLink] = useState(/** @type {Host.LinkCard["link"]} */ ("board"));
  useEffect(() => void tellHost("GET", "links").then((found) => (found ? setCards(found) : onClose())), []);
  const card = cards.find((each) => each.link === link);
  const { label, use, revoking } = LINKS[link];

  const revoke = async () => {
    const text = `It gets a new address, and the old one stops working. ${revoking}`;
    if (!(await confirm({ title: `Revoke the ${link} link?`, text, action: "Revoke", danger: true }))) return;
    /** @type {Host.LinkCard[] | null} */
    const renewed = await tellHost("POST", `links/${link}/revoke`);
    if (!renewed) return;
    setCards(renewed);
    if (link === "desk") setDeskKey(renewed.find((each) => each.link === link)?.address.split("#desk=")[1] ?? "");
    toast("This is the new link", "info");
  };
  /** Plain HTTP has no `navigator.clipboard`. */
  const copy = () => {
    /** @type {HTMLInputElement} */ (document.querySelector(".desk-link input")).select();
    if (document.execCommand("copy")) toast("Copied", "info");
  };
  const actions = html`<${TaskButton} onClick=${revoke}>Revoke<//><${Button} kind="primary" disabled=${!card} onClick=${copy}>Copy<//>`;
  return html`<${Dialog} title="Links" actions=${actions} onClose=${onClose}>
    <div class="desk-link">
      <${Segmented} label="Link" value=${link} choices=${CHOICES} onChange=${setLink} />
      <small>${use}</small>
      ${
        card &&
        html`<${QrCode} rows=${card.qr} label=${`QR code of the ${link} link`} />
          <input type="text" readonly aria-label=${`${label} link`} value=${card.address} />`
      }
    </div>
  <//>`;
}
