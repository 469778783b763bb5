/** Every failure of the SDK. `code` is stable: the server's own, or one that docs/reference/latchkey-js.md lists. */
export class LatchkeyError extends Error {
  /**
   * Present when the challenge had passed and only what follows it failed. It tries that part again.
   * @type {(() => Promise<import("./challenge.js").Result>) | undefined}
   */
  resume;

  /**
   * @param {string} code
   * @param {string} message
   * @param {{ status?: number, retryAfter?: number, reply?: Record<string, any>, cause?: unknown }} [details]
   */
  constructor(code, message, { status, retryAfter, reply, cause } = {}) {
    super(message, { cause });
    this.name = "LatchkeyError";
    this.code = code;
    this.status = status;
    /** In seconds. */
    this.retryAfter = retryAfter;
    /** What the server sent. */
    this.reply = reply;
    this.isRetryable = code === "network_error" || status === 429 || (status ?? 0) >= 500;
  }
}

/**
 * @param {any} error
 * @param {...string} codes
 * @returns {boolean}
 */
export const hasCode = (error, ...codes) => codes.includes(error?.code);

/** @returns {LatchkeyError} */
export const canceled = () => new LatchkeyError("canceled", "The request was canceled, or timed out.");

/**
 * Names a cause as the server would, so that a screen can put it in the person's language.
 * @param {string} code
 * @param {Record<string, string | undefined>} [values]
 * @returns {{ reply: object }}
 */
export const because = (code, values) => ({ reply: { reason: { code, values } } });
