import htm from "htm";
import { h } from "preact";

// htm's types describe its CommonJS build.
export const html = /** @type {typeof import("htm").default} */ (/** @type {unknown} */ (htm)).bind(h);

/** Class names, without those that are switched off. @param {unknown[]} names */
export const classes = (...names) => names.filter(Boolean).join(" ");
