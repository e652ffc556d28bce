// What shows in place of a page that is not ready, or cannot be drawn.
import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { Button } from "../ui/button.js";
import { html } from "../ui/html.js";
import { goBack } from "./navigation.js";

export function Waiting() {
  return html`<div class="message" role="status"><span class="spinner" /><p>Opening…</p></div>`;
}

/** @param {{title: string, text: string, children?: unknown}} props */
export function Trouble({ title, text, children }) {
  return html`<div class="message" role="alert">
    <h2>${title}</h2>
    <p>${text}</p>
    <div class="row">${children}<${Button} icon="home" onClick=${goBack}>Back<//></div>
  </div>`;
}

/** Keeps a fault in one page from blanking the app. @param {{children: import("preact").VNode, retryOn?: unknown}} props */
export function Boundary({ children, retryOn }) {
  const failedOn = useRef(retryOn);
  const [error, retry] = useErrorBoundary((caught) => {
    failedOn.current = retryOn;
    console.error(caught);
  });
  useEffect(() => {
    if (error && failedOn.current !== retryOn) retry();
  });
  if (!error) return children;
  return html`<${Trouble} title="This page could not be drawn" text=${`Nothing that was saved is lost. (${error})`} />`;
}
