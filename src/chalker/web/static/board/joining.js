// Picking a board, after the club's board link has been opened.
import { useEffect, useState } from "preact/hooks";
import { Button, TaskButton } from "../ui/button.js";
import { Dialog } from "../ui/dialog.js";
import { sentence } from "../ui/format.js";
import { html } from "../ui/html.js";
import { toast } from "../ui/notices.js";
import { join, setInvitation } from "./membership.js";
import { request } from "./request.js";

const LOOK_AGAIN_MS = 3000;

/** @param {{link: string}} props */
export function JoinDialog({ link }) {
  const [club, setClub] = useState(/** @type {{name: string, boards: Host.BoardChoice[]} | null} */ (null));
  const [problem, setProblem] = useState("");
  const [lost, setLost] = useState("");
  useEffect(() => {
    let timer = 0;
    let open = true;
    const look = async () => {
      try {
        setClub(await request(link, "GET", "/api/boards"));
        setProblem("");
      } catch (error) {
        const { passing, message } = /** @type {import("./request.js").Refused} */ (error);
        setProblem(
          passing ? `${sentence(message)} Trying again.` : "This link does not work. Ask the desk for the board link.",
        );
        if (!passing) return setClub(null);
      }
      if (open) timer = setTimeout(look, LOOK_AGAIN_MS);
    };
    look();
    return () => {
      open = false;
      clearTimeout(timer);
    };
  }, [link]);

  /** @param {Host.BoardChoice} board */
  const choice = ({ id, name, free }) => {
    const pick = () =>
      join(link, club?.name ?? "", id).catch((error) => {
        // The host may have given it to this device, and the answer been lost.
        setLost(error.passing ? id : "");
        toast(error.message);
      });
    const open = free || id === lost;
    return html`<${TaskButton} key=${id} disabled=${!open} onClick=${pick}>${name}${!open && html`<small>In use</small>`}<//>`;
  };
  const close = () => setInvitation(null);
  return html`<${Dialog} title=${club ? `Join ${club.name}` : "Join a club"} onClose=${close}
    actions=${html`<${Button} onClick=${close}>Not now<//>`}>
    ${problem && html`<p role="alert">${problem}</p>`}
    ${
      club &&
      html`<p>Where is this device? From then on, each match that is scored on it goes to the club's host and its screens.</p>
        <div class="board-choices">${club.boards.map(choice)}</div>
        ${club.boards.some((board) => !board.free) && html`<small>To replace a device, ask the desk to free its board.</small>`}`
    }
  <//>`;
}
