// The desk of a club's host: what is on, every board, and the way to the links, the roster and the backup.
import { useState } from "preact/hooks";
import { download } from "../backup/export.js";
import { Trouble } from "../shell/fallbacks.js";
import { goBack, show } from "../shell/navigation.js";
import { Button, IconButton, TaskButton } from "../ui/button.js";
import { html } from "../ui/html.js";
import { Banner, toast } from "../ui/notices.js";
import { club, connection } from "./club.js";
import { deskKey, showDesk } from "./link.js";
import { LinksDialog } from "./links.js";
import { Boards, Competitions, Matches } from "./panels.js";
import { copyMatches } from "./season.js";
import { SettingsDialog, stopBeingDesk } from "./settings.js";

async function downloadBackup() {
  try {
    const response = await fetch("/api/backup", { headers: { Authorization: `Bearer ${deskKey.value}` } });
    if (!response.ok) return toast((await response.json()).message);
    download(`chalker-club-${new Date().toLocaleDateString("sv")}.zip`, await response.blob(), "application/zip");
  } catch {
    toast("No backup was made: the club's host does not answer");
  }
}

function showSeason() {
  copyMatches();
  show({ name: "form", leave: showDesk });
}

export function DeskScreen() {
  const [dialog, setDialog] = useState(/** @type {"links" | "settings" | null} */ (null));
  const close = () => setDialog(null);
  if (connection.value === "refused" && !dialog) {
    const text = "It is wrong, or has been revoked. The host shows the present one each time that it starts.";
    return html`<${Trouble} title="This desk link does not work" text=${text}>
      <${Button} onClick=${stopBeingDesk}>Forget it<//>
    <//>`;
  }
  return html`
    <header class="bar plain">
      <${IconButton} icon="home" label="Start page" onClick=${goBack} />
      <h1 class="bar-title desk-title"><bdi>${club.value ? `${club.value.name} desk` : "Desk"}</bdi></h1>
    </header>
    ${connection.value === "away" && html`<${Banner} text="The host does not answer. Boards go on scoring, and this page will reconnect." />`}
    ${
      club.value
        ? html`<main class="desk" tabindex="0">
          <div class="row desk-tools">
            <${Button} icon="plus" onClick=${() => setDialog("links")}>Links<//>
            <${Button} icon="person" onClick=${showSeason}>People and season<//>
            <${TaskButton} icon="export" onClick=${downloadBackup}>Backup<//>
            <${Button} icon="sliders" onClick=${() => setDialog("settings")}>Club<//>
          </div>
          <${Competitions} /><${Boards} /><${Matches} />
        </main>`
        : html`<div class="message" role="status"><span class="spinner" /><p>Reaching the host…</p></div>`
    }
    ${dialog === "links" && html`<${LinksDialog} onClose=${close} />`}
    ${dialog === "settings" && html`<${SettingsDialog} onClose=${close} />`}
  `;
}
