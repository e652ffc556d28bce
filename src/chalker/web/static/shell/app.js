import { engineStatus, startEngine } from "../engine/client.js";
import { StartScreen } from "../start/screen.js";
import { Button } from "../ui/button.js";
import { Prompts } from "../ui/dialog.js";
import { html } from "../ui/html.js";
import { Banner, Toasts } from "../ui/notices.js";
import { useScene } from "../ui/taps.js";
import { Boundary, Waiting } from "./fallbacks.js";
import { later } from "./later.js";
import { screen } from "./navigation.js";

export function App() {
  const current = screen.value;
  const engine = engineStatus.value;
  const { screens, problem } = later.value;
  const Screen = current.name === "start" ? StartScreen : (screens?.[current.name] ?? Waiting);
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
    <${Boundary} key=${current.session ?? current.name}><${Screen} ...${current} /><//>
    <${Prompts} />
    <${Toasts} />
  `;
}
