// The pages' session travels in an HttpOnly cookie, which no script can read. This takes the place of the SDK's own keeping of it.

import { LatchkeyError } from "../sdk/latchkey.js";
import { Problem } from "../sdk/screens/problems.js";
import { say } from "../sdk/screens/words.js";

/** @typedef {import("../sdk/sessions.js").Session} Session */

/** Only the server can tell one cookie from another, or from none. */
const session = /** @type {Session} */ ({ refreshToken: "cookie" });

export class CookieSessions {
  /** @type {import("../sdk/sessions.js").State} */
  state = { status: "unknown" };
  listeners = new Set();
  #server;
  #before;
  #tabs = new BroadcastChannel("latchkey-cookie");
  /**
   * Whom this page is showing, once it has asked.
   * @type {string | undefined}
   */
  #userId;

  /**
   * @param {import("../sdk/server.js").Server} server
   * @param {(proof: string) => Promise<void>} [before]
   */
  constructor(server, before) {
    this.#server = server;
    this.#before = before;
    this.#tabs.onmessage = () => this.#reloadIfStale();
    // A tab that was frozen has missed the messages.
    document.addEventListener("visibilitychange", () => document.hidden || this.#reloadIfStale());
  }

  read = async () => session;
  require = async () => session;
  forget = async () => {};
  /** The cookie has a route of its own, so no answer asks for a session. */
  claim = () => this.#server.post;
  abandon = async () => {};

  /**
   * @param {Session} _
   * @param {import("../sdk/sessions.js").User} user
   * @returns {Promise<void>}
   */
  async keepUser(_, { id }) {
    if ((this.#userId ??= id) !== id) location.reload();
  }

  /**
   * @param {string} token
   * @returns {Promise<Session>}
   */
  async begin(token) {
    await this.#before?.(token);
    await this.#server.call("POST", "sessions/web", { body: { token } });
    this.#announce();
    // Without this check, a browser that drops the cookie would come straight back here with no explanation.
    const { userId, ...profile } = await this.#server.call("GET", "me").catch((error) => {
      if (error.status === 401) throw new Problem(say("page.browserBlockingCookiesAllow"));
      return {};
    });
    return { ...session, user: { ...profile, id: userId } };
  }

  /** @returns {Promise<void>} */
  async signOut() {
    await this.#server.call("POST", "sessions/web/revoke", { body: {} }).catch((error) => {
      if (error.status !== 401) throw error;
    });
    this.#announce();
  }

  /**
   * @template Value
   * @param {Session} _
   * @param {(call: {}) => Promise<Value>} send
   * @returns {Promise<Value>}
   */
  withToken(_, send) {
    return send({}).catch((error) => {
      throw error.status === 401 ? new LatchkeyError("signed_out", error.message) : error;
    });
  }

  /** @returns {void} */
  #announce() {
    this.#userId = undefined;
    this.#tabs.postMessage("changed");
  }

  /**
   * The cookie is every tab's, so a page that went on showing one account would act on another.
   * @returns {Promise<void>}
   */
  async #reloadIfStale() {
    const shown = this.#userId;
    if (!shown) return;
    const me = await this.#server.call("GET", "me").catch((error) => (error.status === 401 ? {} : { userId: shown }));
    if (me.userId !== shown && this.#userId === shown) location.reload();
  }
}
