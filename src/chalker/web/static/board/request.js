// One request to the club's host.

const PATIENCE_MS = 15_000;

export class Refused extends Error {
  /** @param {number} status 0 if no answer came @param {{reason?: string, message?: string, records?: number}} [body] */
  constructor(status, { reason = "no-answer", message = "the club's host does not answer", records } = {}) {
    super(message);
    this.status = status;
    this.reason = reason;
    this.records = records;
  }

  /** Whether the same request may succeed later. An answer that is not the host's own counts as none. */
  get passing() {
    return this.reason === "no-answer" || this.status === 408 || this.status === 429 || this.status >= 500;
  }
}

/** Throws `Refused`. @param {string} key @param {string} method @param {string} path @param {object} [body] @returns {Promise<Json>} */
export async function request(key, method, path, body) {
  const headers = { Authorization: `Bearer ${key}`, ...(body && { "Content-Type": "application/json" }) };
  const signal = AbortSignal.timeout(PATIENCE_MS);
  let response;
  let answer;
  try {
    response = await fetch(path, { method, headers, signal, cache: "no-store", body: body && JSON.stringify(body) });
    answer = JSON.parse((await response.text()) || "null");
  } catch {
    throw new Refused(0);
  }
  if (!response.ok) throw new Refused(response.status, answer ?? {});
  return answer;
}
