import { useEffect } from "preact/hooks";

// The browser drops the lock whenever the tab is hidden, and WebKit grants one only just after a tap or a key.
const CHANCES = ["visibilitychange", "click", "keydown"];

/** Keeps the screen on while the component is up. */
export function useWakeLock() {
  useEffect(() => {
    /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
    let request;
    /** @type {WakeLockSentinel | "asking" | undefined} */
    let lock;
    const acquire = async () => {
      if (document.hidden || lock === "asking" || (lock && !lock.released)) return;
      lock = "asking";
      request = navigator.wakeLock?.request("screen").catch(() => undefined);
      lock = await request;
    };
    acquire();
    for (const type of CHANCES) document.addEventListener(type, acquire, { capture: true });
    return () => {
      for (const type of CHANCES) document.removeEventListener(type, acquire, { capture: true });
      request?.then((held) => held?.release());
    };
  }, []);
}
