// What the start page can do without. It all loads right after the first paint.
import { build } from "chalker:build";
import { Signal } from "../ui/signal.js";

/** @type {Signal<{screens?: typeof import("./screens.js"), families?: Record<string, FamilyPages | undefined>, problem?: string}>} */
export const later = new Signal({});

export async function loadLaterParts() {
  const pages = build.families.map((family) => import(`../${family}/index.js`).catch(console.error));
  // Names in any Latin alphabet then need no download in mid-match.
  const font = document.fonts.load("1em Archivo", "Ł").catch(() => {});
  try {
    const [screens, loaded] = await Promise.all([import("./screens.js"), Promise.all(pages), font]);
    later.set({
      screens,
      families: Object.fromEntries(build.families.map((family, index) => [family, loaded[index]])),
    });
  } catch (error) {
    later.set({ problem: String(error) });
  }
}
