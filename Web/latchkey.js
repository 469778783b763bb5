// Latchkey's browser SDK. docs/guides/web.md is its manual.

import { Account } from "./account.js";
import { Challenge, follow } from "./challenge.js";
import { canceled, LatchkeyError } from "./errors.js";
import { endRequest, makePasskey, offerPasskeys } from "./passkeys.js";
import { ProofKeeper } from "./proofs.js";
import { answeredDeparture, dropAnswer, finishDeparture, leaveToAsk } from "./providers.js";
import { Server } from "./server.js";
import { Sessions } from "./sessions.js";

export { LatchkeyError };

/** @typedef {import("./challenge.js").Result} Result */
/** @typedef {import("./sessions.js").State} State */

/**
 * Those that make a credential begin with `new`.
 * @typedef {{ signal?: AbortSignal } & (
 *   | { by: "passkey" | "apple" | "qrCode" }
 *   | { by: "autoFill", onPick?: () => void }
 *   | { by: "newPasskey", username: string, displayName?: string }
 *   | { by: "emailCode" | "emailLink", email: string }
 *   | { by: "sms", phoneNumber: string }
 *   | { by: "password", email: string, password: string }
 *   | { by: "newPassword", email: string, password?: string }
 *   | { by: "provider", provider: string, loginHint?: string }
 *   | { by: "token" | "link", token: string }
 * )} SignIn
 */

/**
 * For the server's own pages, and no part of the SDK's promise.
 * @typedef {object} Hosting
 * @property {(server: Server) => import("./sessions.js").SessionKeeper} keepSessions
 * @property {string} [authorization] The request of the OpenID client that a sign-in is for, which may want a recent one.
 */

/** Sign-in against one Latchkey server. Make one when the page loads, and keep it. */
export class Latchkey {
  #server;
  #sessions;
  #redirectUrl;
  #hosting;
  #proofs;

  /**
   * @param {string} url The server's public URL.
   * @param {{ redirectUrl?: string, language?: string, hosting?: Hosting }} [options]
   *   `redirectUrl` is the page that a provider comes back to, by default this one. `language` is a tag, by default the browser's.
   */
  constructor(url, { redirectUrl = location.origin + location.pathname, language, hosting } = {}) {
    if (!isSecureContext && !hosting) throw new LatchkeyError("unsupported", "The page must be on https, or on localhost.");
    this.#server = new Server(url, hosting ? "same-origin" : "omit");
    this.language = language;
    this.#sessions = hosting?.keepSessions(this.#server) ?? new Sessions(this.#server);
    this.#hosting = hosting;
    this.#proofs = ProofKeeper.of(this.#server.url);
    this.#redirectUrl = redirectUrl;
    this.#sessions.listeners.add((state) => this.#proofs.keepOnlyFor(state.status === "signedIn" ? state.user.id : undefined));
    this.account = new Account({ server: this.#server, sessions: this.#sessions, redirectUrl, proofs: this.#proofs });
  }

  /**
   * The same object until something changes.
   * @returns {State}
   */
  get state() {
    return this.#sessions.state;
  }

  /** @param {string | undefined} tags For mail and texts to someone who has chosen none, and for a new account. */
  set language(tags) {
    // A header takes nothing else.
    this.#server.language = tags?.match(/[a-z][\w-]*/gi)?.join(",");
  }

  /** @returns {string | undefined} */
  get language() {
    return this.#server.language;
  }

  /**
   * Calls `listener` now, and at each change in any tab.
   * @param {(state: State) => void} listener
   * @returns {() => void} What stops that.
   */
  subscribe = (listener) => {
    this.#sessions.listeners.add(listener);
    listener(this.state);
    return () => void this.#sessions.listeners.delete(listener);
  };

  /**
   * Resolves once the stored session has been read, which needs no network.
   * @returns {Promise<State>}
   */
  async restore() {
    await this.#sessions.read();
    return this.state;
  }

  /**
   * Gets a new access token and profile now, as after a purchase. `fetch` in this tab then sends the new claims.
   * @returns {Promise<import("./sessions.js").User>}
   */
  refresh() {
    return this.#sessions.renew?.() ?? this.account.refresh();
  }

  /**
   * Which methods and providers the server has on, and its terms. The answer is cached for five minutes.
   * @returns {Promise<Record<string, any>>}
   */
  serverInfo() {
    return this.#server.configuration();
  }

  /**
   * The provider that claims an address's domain. There is no need to ask unless the server `hasCompanySignIn`.
   * @param {string} email
   * @returns {Promise<{ provider?: { id: string, name: string }, isRequired: boolean }>}
   */
  companySignIn(email) {
    return this.#server.call("POST", "home-provider", { body: { email } });
  }

  /**
   * Calls a route of the Client API that has no method here.
   * @param {string} method
   * @param {string} path What follows `/v1/client/`.
   * @param {{ body?: object, token?: string }} [call]
   * @returns {Promise<any>}
   */
  request = (method, path, { body, token } = {}) => this.#server.call(method, path, { body, token });

  /**
   * Signs in, or says what the person must do next. Only a failure is thrown.
   * @param {SignIn} way
   * @returns {Promise<Result>}
   */
  async signIn(way) {
    const [server, journey] = [this.#server, this.#signInJourney()];
    switch (way.by) {
      case "passkey":
      case "password":
        return new Challenge(journey).answer(/** @type {import("./challenge.js").Answer} */ (way));
      case "apple":
        // The server's own pages may be in an app's sheet, which allows no popup.
        return this.#hosting ? leaveToAsk(server, { ...journey, ...way }) : new Challenge(journey).answer({ by: "apple", signal: way.signal });
      case "qrCode":
        return new Challenge(journey).answer({ by: "sending", method: "QR_CODE" });
      case "autoFill":
        return follow(journey, await offerPasskeys(server, { ...way, submit: journey.submit }));
      case "newPasskey":
        return follow(journey, await makePasskey(server, { ...way, isSignUp: true, submit: journey.submit }), way);
      case "emailCode":
      case "emailLink":
        return this.#sendTo({ email: way.email }, way.by === "emailCode" ? "EMAIL_OTP" : "EMAIL_MAGIC_LINK", journey);
      case "sms":
        return this.#sendTo({ phoneNumber: way.phoneNumber }, "SMS", journey);
      case "newPassword":
        return this.#resetPassword(way.email, way.password, journey);
      case "provider":
        return leaveToAsk(server, { ...journey, ...way, authorization: this.#hosting?.authorization });
      case "token":
        return follow(journey, { isVerified: true, accessToken: way.token.trim() }, way);
      case "link":
        return follow(journey, await journey.submit("account-link/use", { body: { token: way.token.trim() } }), way);
      default:
        throw new LatchkeyError("invalid_request", `There is no sign-in by “${/** @type {any} */ (way).by}”.`);
    }
  }

  /**
   * The sign-in that `finishRedirect()` would finish.
   * @returns {{ provider?: string, loginHint?: string } | undefined}
   */
  pendingRedirect() {
    const departure = answeredDeparture();
    return departure && { provider: departure.provider, loginHint: departure.loginHint };
  }

  /**
   * Call it when the page at `redirectUrl` loads. In a window that was opened for a provider, it hands the answer over and closes.
   * @returns {Promise<Result | undefined>} Nothing, unless this tab has just come back from signing in with a provider.
   */
  async finishRedirect() {
    const journey = this.#signInJourney();
    const reply = await finishDeparture(journey.submit);
    return reply && follow(journey, reply);
  }

  /**
   * The challenge of an action that your backend tracked. Passing it gives the proof to send back.
   * @param {string} token
   * @returns {Promise<Challenge>}
   */
  async challenge(token) {
    /** @type {import("./challenge.js").Journey} */
    const journey = { server: this.#server, redirectUrl: this.#redirectUrl, finish: async ({ accessToken }) => ({ step: "passed", proof: accessToken }) };
    return new Challenge(journey, token, await this.#server.call("GET", "action", { token }));
  }

  /**
   * `fetch`, as the signed-in person. It trusts any https host, so give it only your own URLs.
   * @param {RequestInfo | URL} input
   * @param {RequestInit} [init]
   * @returns {Promise<Response>}
   */
  fetch = async (input, init) => {
    const request = new Request(input, init);
    const send = async (/** @type {import("./server.js").Call} */ call) => {
      const signed = request.clone();
      for (const [name, value] of Object.entries(await this.#server.credentials(request.method, request.url, call))) signed.headers.set(name, value);
      return fetch(signed);
    };
    return this.#sessions.withToken(await this.#sessions.require(), send, (outcome) => outcome?.status === 401);
  };

  /**
   * Ends the session, at once in every tab, and on the server as soon as that can be reached.
   * @returns {Promise<void>}
   */
  signOut() {
    this.#proofs.forget();
    dropAnswer();
    return this.#sessions.signOut();
  }

  /** @returns {Required<import("./challenge.js").Journey>} */
  #signInJourney() {
    /** @type {import("./challenge.js").Journey["finish"]} */
    const finish = async (passed, signal) => {
      // The person backed out while the answer was on its way.
      if (signal?.aborted) {
        await this.#sessions.abandon(passed.accessToken);
        throw canceled();
      }
      const session = await this.#sessions.begin(passed.accessToken);
      const { user } = session;
      this.#proofs.keep(passed, session, false);
      endRequest();
      return user.dueTerms ? { step: "needsTerms", terms: user.dueTerms } : { step: "signedIn", user };
    };
    return { server: this.#server, redirectUrl: this.#redirectUrl, submit: this.#sessions.claim(), finish };
  }

  /**
   * @param {object} address
   * @param {string} method
   * @param {import("./challenge.js").Journey} journey
   * @returns {Promise<Result>}
   */
  async #sendTo(address, method, journey) {
    const { token } = await this.#server.call("POST", "sign-in", { body: address });
    return new Challenge(journey, token, { verificationMethods: [method] }).answer({ by: "sending", method });
  }

  /**
   * A password that is given is checked first, so that a weak one costs no code.
   * @param {string} email
   * @param {string | undefined} password
   * @param {import("./challenge.js").Journey} journey
   * @returns {Promise<Result>}
   */
  async #resetPassword(email, password, journey) {
    if (password !== undefined) await this.#server.call("POST", "passwords/check", { body: { email, password } });
    const { verificationMethods } = await this.serverInfo();
    // The password is set before there is a session, so no answer asks for one.
    const unclaimed = { ...journey, submit: undefined };
    /** @type {Challenge | undefined} */
    let challenge;
    /** @type {import("./challenge.js").Journey["finish"]} */
    const finish = async ({ accessToken }, signal) => {
      challenge ??= new Challenge(unclaimed, accessToken, { enrollableVerificationMethods: ["PASSWORD"] });
      return password === undefined ? { step: "needsNewPassword", challenge } : challenge.answer({ by: "newPassword", password, signal });
    };
    return this.#sendTo({ email }, verificationMethods.includes("EMAIL_OTP") ? "EMAIL_OTP" : "EMAIL_MAGIC_LINK", { ...unclaimed, finish });
  }
}
