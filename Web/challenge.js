// One step of a sign-in, a reauthentication, an enrolment or a backend's challenge.

import { canceled, LatchkeyError } from "./errors.js";
import { makePasskey, touchSecurityKey, usePasskey } from "./passkeys.js";
import { askInWindow } from "./providers.js";

/**
 * Those that make a credential begin with `new`.
 * @typedef {{ signal?: AbortSignal } & (
 *   | { by: "passkey" | "securityKey" | "apple" | "newSecurityKey" }
 *   | { by: "approval", method?: string, onProgress?: (progress: Progress) => void }
 *   | { by: "newPasskey", username?: string, displayName?: string, name?: string, isConditional?: boolean }
 *   | { by: "sending", method: string }
 *   | { by: "code", code: string, method?: string }
 *   | { by: "password" | "newPassword", password: string, email?: string }
 *   | { by: "provider", provider: string }
 *   | { by: "new", method: string, email?: string, phoneNumber?: string }
 * )} Answer
 */

/**
 * Later releases may add steps.
 * @typedef {{ step: "signedIn", user: import("./sessions.js").User }
 *   | { step: "needsTerms", terms: { version: string, url: string, privacyUrl?: string } }
 *   | { step: "passed", proof: string }
 *   | { step: "needsCode" | "needsApproval" | "needsSecondFactor" | "needsEnrollment" | "needsNewPassword" | "needsExistingAccount", challenge: Challenge }
 * } Result
 */

/** @typedef {{ isScanned?: boolean, error?: LatchkeyError }} Progress `error` is a failure that the wait rides out. */
/** @typedef {{ accessToken: string, userAuthenticatorId?: string }} Passed */
/**
 * @typedef {object} Journey
 * @property {import("./server.js").Server} server
 * @property {string} redirectUrl
 * @property {import("./server.js").Submit} [submit] How a sign-in sends its answers, so that its session comes with the verdict.
 * @property {(passed: Passed, signal?: AbortSignal) => Promise<Result>} finish
 */

/** @type {Record<string, string>} */
const paths = {
  EMAIL_OTP: "email-otp",
  EMAIL_MAGIC_LINK: "email-magic-link",
  SMS: "sms",
  AUTHENTICATOR_APP: "totp",
  RECOVERY_CODE: "recovery-code",
  PUSH: "push",
  QR_CODE: "qr-code",
};
const approvals = ["EMAIL_MAGIC_LINK", "PUSH", "QR_CODE"];
/** @type {Record<string, string>} */
const failures = { MAX_ATTEMPTS_EXCEEDED: "too_many_attempts", CODE_INVALID_OR_EXPIRED: "invalid_code" };

/**
 * @param {string | undefined} method
 * @returns {string}
 */
function pathOf(method) {
  if (method && Object.hasOwn(paths, method)) return paths[method];
  throw new LatchkeyError("invalid_request", `The method must be one of ${Object.keys(paths).join(", ")}.`);
}

export class Challenge {
  #journey;
  #token;
  /**
   * Kept once the challenge has passed, so that a failure after that can be tried again.
   * @type {Passed | undefined}
   */
  #passed;
  #isFinished = false;
  /**
   * The method whose code or approval is awaited.
   * @type {string | undefined}
   */
  method;
  /**
   * What came of sending or adding it: a push's `verificationCode`, a `qrImage`, or an authenticator app's `secret` and `uri`.
   * @type {Record<string, any>}
   */
  sent = {};

  /**
   * @param {Journey} journey
   * @param {string} [token]
   * @param {Record<string, any>} [offer] As `GET /v1/client/action` gives it.
   */
  constructor(journey, token, offer = {}) {
    this.#journey = journey;
    this.#token = token;
    /** All that `GET /v1/client/action` said, such as `state`. */
    this.action = offer;
    /** @type {string[]} */
    this.methods = offer.verificationMethods ?? [];
    /** @type {string[]} */
    this.enrollableMethods = offer.enrollableVerificationMethods ?? [];
    /** @type {{ id: string, name: string }[]} */
    this.providers = offer.providers ?? [];
    /** @type {string | undefined} */
    this.maskedEmail = offer.maskedEmail;
    /** @type {string | undefined} */
    this.maskedPhoneNumber = offer.maskedPhoneNumber;
    /**
     * Show all of its `details` first: a passkey signs them.
     * @type {{ details: { label: string, value: string }[] } | undefined}
     */
    this.transaction = offer.transaction;
  }

  /**
   * Takes the step. After a failure, such as a wrong code, it can be answered again.
   * @param {Answer} answer
   * @returns {Promise<Result>}
   */
  async answer(answer) {
    if (this.#isFinished) throw new LatchkeyError("invalid_request", "This challenge has been passed. Begin another.");
    if (this.#passed) return this.#follow(this.#passed, answer);
    if (answer.by === "sending") return this.#send("challenge", answer.method, {});
    if (answer.by === "new") return this.#send("user-authenticators", answer.method, { email: answer.email, phoneNumber: answer.phoneNumber });
    const reply = await this.#verify(answer);
    if (reply.isVerified) this.#passed = reply;
    return this.#follow(reply, answer);
  }

  /**
   * Says no to a transaction, for good.
   * @returns {Promise<void>}
   */
  async decline() {
    await this.#post("action/decline", {});
  }

  /**
   * @param {any} reply
   * @param {Answer} answer
   * @returns {Promise<Result>}
   */
  async #follow(reply, answer) {
    const result = await follow(this.#journey, reply, answer);
    this.#isFinished = Boolean(this.#passed);
    return result;
  }

  /**
   * @param {string} folder
   * @param {string} method
   * @param {object} body
   * @returns {Promise<Result>}
   */
  async #send(folder, method, body) {
    this.sent = await this.#post(`${folder}/${pathOf(method)}`, body);
    this.method = method;
    return { step: approvals.includes(method) ? "needsApproval" : "needsCode", challenge: this };
  }

  /**
   * @param {Answer} answer
   * @returns {Promise<any>} The server's Verified reply.
   */
  #verify(answer) {
    const [{ server, redirectUrl, submit }, token, { signal }] = [this.#journey, this.#token, answer];
    switch (answer.by) {
      case "passkey":
        return usePasskey(server, { token, transaction: this.transaction, signal, submit });
      case "newPasskey":
        return makePasskey(server, { ...answer, token, submit });
      case "securityKey":
      case "newSecurityKey":
        return touchSecurityKey(server, { token, isNew: answer.by === "newSecurityKey", signal, submit });
      case "apple":
        return askInWindow(server, { redirectUrl, token, signal, submit });
      case "provider":
        return askInWindow(server, { provider: answer.provider, redirectUrl, token, signal, submit });
      case "code":
        return this.#submit(`verify/${pathOf(answer.method ?? this.method)}`, { verificationCode: answer.code });
      case "password":
        return this.#submit("verify/password", { email: answer.email, password: answer.password });
      case "newPassword":
        return this.#submit("user-authenticators/password", { password: answer.password });
      case "approval":
        return this.#awaitApproval(answer);
      default:
        throw new LatchkeyError("invalid_request", `There is no answer by “${answer.by}”.`);
    }
  }

  /**
   * It rides out a lost network, until the server says that the request has expired.
   * @param {Extract<Answer, { by: "approval" }>} answer
   * @returns {Promise<any>}
   */
  async #awaitApproval({ method = this.method, onProgress, signal }) {
    const { sent } = this;
    const path = `verify/${pathOf(method)}${method === "EMAIL_MAGIC_LINK" ? "/finalize" : ""}`;
    for (let pause = 1; ; ) {
      await new Promise((resolve) => setTimeout(resolve, pause * 1000));
      if (signal?.aborted || this.sent !== sent) throw canceled();
      try {
        const reply = await this.#submit(path, { challengeId: sent.challengeId, deviceCode: sent.deviceCode });
        if (reply.isVerified || reply.token || reply.failureReason || reply.isConsumed) return reply;
        pause = 1;
        if (!signal?.aborted) onProgress?.({ isScanned: reply.isClaimed });
      } catch (error) {
        if (!(error instanceof LatchkeyError && error.isRetryable)) throw error;
        pause = error.retryAfter ?? Math.min(pause * 2, 8);
        if (!signal?.aborted) onProgress?.({ error });
      }
    }
  }

  /**
   * @param {string} path
   * @param {object} body
   * @returns {Promise<any>}
   */
  #post(path, body) {
    return this.#journey.server.call("POST", path, { token: this.#token, body });
  }

  /**
   * For a request that may pass the challenge.
   * @param {string} path
   * @param {object} body
   * @returns {Promise<any>}
   */
  #submit(path, body) {
    const { server, submit = server.post } = this.#journey;
    return submit(path, { token: this.#token, body });
  }
}

/**
 * Turns a Verified reply into the end of the journey, or its next step.
 * @param {Journey} journey
 * @param {any} reply
 * @param {{ by?: string, signal?: AbortSignal }} [answer]
 * @returns {Promise<Result>}
 */
export async function follow(journey, reply, { by, signal } = {}) {
  const { isVerified, token, error, failureReason, allowedVerificationMethods: allowed } = reply;
  if (isVerified) {
    return journey.finish(reply, signal).catch((failure) => {
      failure.resume ??= () => follow(journey, reply);
      throw failure;
    });
  }
  if (!token) {
    const isVerdict = ["MAX_ATTEMPTS_EXCEEDED", "ACTION_BLOCKED", "REVIEW_REQUIRED"].includes(failureReason);
    const code = !isVerdict && by === "password" ? "wrong_password" : (failures[failureReason] ?? failureReason?.toLowerCase() ?? "rejected");
    throw new LatchkeyError(code, reply.failureDescription ?? "That was not accepted.", { reply });
  }
  if (error && error !== "account_exists") {
    const challenge = new Challenge(journey, token, { enrollableVerificationMethods: allowed });
    return { step: error === "password_change_required" ? "needsNewPassword" : "needsEnrollment", challenge };
  }
  // The addresses are only for show, so the first factor is not wasted if they can't be had.
  const offer = await journey.server.call("GET", "action", { token }).catch(() => ({}));
  const challenge = new Challenge(journey, token, { ...offer, verificationMethods: allowed, enrollableVerificationMethods: [] });
  return { step: error ? "needsExistingAccount" : "needsSecondFactor", challenge };
}
