import { useLayoutEffect, useState } from "preact/hooks";

/**
 * A value that lives outside the components that show it.
 * @template T
 */
export class Signal {
  /** @type {Set<() => void>} */
  #listeners = new Set();

  /** @param {NoInfer<T>} value */
  constructor(value) {
    this.value = value;
  }

  /** @param {T} value */
  set(value) {
    this.value = value;
    for (const listener of this.#listeners) listener();
  }

  /** Calls the listener now, and after each change. @param {() => void} listener */
  subscribe(listener) {
    this.#listeners.add(listener);
    listener();
    return () => void this.#listeners.delete(listener);
  }
}

/**
 * @template T
 * @param {Signal<T>} signal
 */
export function useSignal(signal) {
  const [, setSeen] = useState(signal.value);
  useLayoutEffect(() => signal.subscribe(() => setSeen(signal.value)), [signal]);
  return signal.value;
}
