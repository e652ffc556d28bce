import { useEffect } from "preact/hooks";

/** Keeps the screen on while the component is up. The browser drops the lock whenever the tab is hidden. */
export function useWakeLock() {
  useEffect(() => {
    /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
    let lock;
    const acquire = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    };
    acquire();
    document.addEventListener("visibilitychange", acquire);
    return () => {
      document.removeEventListener("visibilitychange", acquire);
      lock?.then((held) => held?.release());
    };
  }, []);
}
