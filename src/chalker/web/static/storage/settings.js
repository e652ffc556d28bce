// Small preferences. Losing one does no harm, so they live in localStorage, which can be read before the first paint.
import { useState } from "preact/hooks";

/**
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @returns {T}
 */
export function readSetting(name, fallback) {
  try {
    const value = JSON.parse(localStorage.getItem(`chalker.${name}`) ?? "null");
    const sameKind = typeof value === typeof fallback && Array.isArray(value) === Array.isArray(fallback);
    return value !== null && (sameKind || fallback === null) ? value : fallback;
  } catch {
    return fallback;
  }
}

/** @param {string} name @param {unknown} value */
export function writeSetting(name, value) {
  try {
    localStorage.setItem(`chalker.${name}`, JSON.stringify(value));
  } catch {
    // It still holds until the page is left.
  }
}

/** @param {string} name */
export const forgetSetting = (name) => writeSetting(name, null);

/**
 * Like `useState`, and remembered on this device.
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @returns {[T, (value: T) => void]}
 */
export function useSetting(name, fallback) {
  const [value, setValue] = useState(() => readSetting(name, fallback));
  return [
    value,
    (next) => {
      writeSetting(name, next);
      setValue(() => next);
    },
  ];
}
