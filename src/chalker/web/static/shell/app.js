import { engineStatus, startEngine } from "../engine/client.js";
import { StartScreen } from "../start/screen.js";
import { Button } from "../ui/button.js";
import { Questions } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { Banner, Toasts } from "../ui/notices.js";
import { useSignal } from "../ui/signal.js";
import { useScene } from "../ui/taps.js";
import { Boundary, Waiting } from "./fallbacks.js";
import { later } from "./later.js";
import { screen } from "./navigation.js";

export function App() {
  const current = useSignal(screen);
  const engine = useSignal(engineStatus);
  const { screens, problem } = useSignal(later);
  const Screen = current.name === "start" ? StartScreen : (screens?.[current.name] ?? Waiting);
  const session = current.name === "match" ? current.session : undefined;
  useScene(current, Screen);
  return html`
    ${
      engine.state === "failed" &&
      html`<${Banner} text=${`Scoring cannot start: ${engine.reason}. Your saved matches are safe, and can be exported.`}>
        <${Button} onClick=${() => startEngine()}>Try again<//>
      <//>`
    }
    ${
      problem &&
      html`<${Banner} text="Part of the app could not be loaded.">
        <${Button} onClick=${() => location.reload()}>Reload<//>
      <//>`
    }
    <${Boundary} key=${session ?? current.name}><${Screen} session=${session} /><//>
    <${Questions} />
    <${Toasts} />
  `;
}
