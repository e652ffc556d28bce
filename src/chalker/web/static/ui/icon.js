import { html } from "./html.js";

const PATHS = {
  home: "M4 11l8-7 8 7M6 9.5V20h4.5v-5.5h3V20H18V9.5",
  undo: "M8 5L4 9l4 4M4 9h10.5a5.5 5.5 0 010 11H9",
  redo: "M16 5l4 4-4 4M20 9H9.5a5.5 5.5 0 000 11H15",
  next: "M4 12h16M14 6l6 6-6 6",
  back: "M20 12H4M10 6l-6 6 6 6",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  check: "M5 12.5l4.5 4.5L19 7",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  shuffle: "M3 7h3.5l9 10H21M3 17h3.5l2.5-2.8M21 7h-5.5L13 9.8M18 4l3 3-3 3M18 14l3 3-3 3",
  export: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  import: "M12 16V5M7.5 9L12 4.5 16.5 9M5 20h14",
  trash: "M4 7h16M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  history: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3.5 2",
  book: "M12 6c-2-1.5-5-2-8-1.5v14c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-14c-3-.5-6 0-8 1.5zM12 6v14",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  sliders: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4.5v5M9 14.5v5",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8zM4.5 20.5c1-6.5 14-6.5 15 0",
  computer: "M5 8h14v11H5zM12 8V4.5M9.5 12.5v1.5M14.5 12.5v1.5M2 12v3M22 12v3",
  screen: "M3 5h18v12H3zM8 20.5h8M12 17v3.5",
  search: "M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM15.5 15.5L20 20",
  sound: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4 4 0 010 6M18 6a8 8 0 010 12",
  mute: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5",
  hint: "M9 17v-1.5a6.5 6.5 0 116 0V17zM9.5 20.5h5",
  backspace: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  warning: "M12 4L2.5 20h19zM12 10v4.5M12 17.2v.1",
  trophy: "M7 4h10v5a5 5 0 01-10 0zM7 6H4c0 3 1 4.5 3.3 4.8M17 6h3c0 3-1 4.5-3.3 4.8M12 14v6M8 20h8",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {{name: IconName}} props */
export function Icon({ name }) {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;
}
