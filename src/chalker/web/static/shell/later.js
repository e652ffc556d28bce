// What the start page can do without. It all loads right after the first paint.
import { signal } from "@preact/signals";

/** @typedef {{screens?: Record<string, unknown>, families?: Record<string, FamilyPages | undefined>, problem?: string}} Parts */

export const later = signal(/** @type {Parts} */ ({}));
