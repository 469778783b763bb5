// The one session that all of an origin's tabs share. It ends only on purpose.

import { random } from "./bytes.js";
import { hasCode, LatchkeyError } from "./errors.js";
import { makeKey } from "./server.js";
import { access } from "./store.js";

/** @typedef {{ id: string } & Record<string, any>} User The profile, as `GET /v1/client/me` names its fields. */
/** @typedef {{ refreshToken: string, revocationToken: string, key: import("./server.js").Key, user: User }} Session */
/** @typedef {{ status: "unknown" } | { status: "signedOut", reason: string } | { status: "signedIn", user: User }} State */
/**
 * What another way to keep the session must have. One that holds no access token has none to renew.
 * @typedef {Omit<Sessions, "renew"> & Partial<Pick<Sessions, "renew">>} SessionKeeper
 */
/** @typedef {{ call: import("./server.js").Call, staleAt: number }} Access */

const mostUnrevoked = 50;
const triesForVerdict = 3;

/**
 * @param {import("./store.js").Kept} kept
 * @returns {string[]}
 */
const withItsSession = ({ unrevoked = [], session }) => [...unrevoked, ...(session ? [session.revocationToken] : [])].slice(-mostUnrevoked);

/**
 * @param {Record<string, any>} profile
 * @returns {User}
 */
export const userOf = ({ userId, ...profile }) => ({ ...profile, id: userId });

export class Sessions {
  /** @type {State} */
  state = { status: "unknown" };
  /** @type {Set<(state: State) => void>} */
  listeners = new Set();
  #server;
  #tabs;
  /**
   * This tab's access token, which is never stored.
   * @type {{ refreshToken: string, access: Promise<Access> } | undefined}
   */
  #held;
  /**
   * By their proofs, the sessions that are not stored yet. `tokens` came with the verdict.
   * @type {Map<string, { key: Promise<import("./server.js").Key>, tokens?: any }>}
   */
  #beginning = new Map();

  /** @param {import("./server.js").Server} server */
  constructor(server) {
    this.#server = server;
    this.#tabs = new BroadcastChannel(`latchkey ${server.url}`);
    const reread = () => this.read().catch(() => {});
    const catchUp = () => reread().then(() => this.#deliverRevocations());
    this.#tabs.onmessage = reread;
    // A tab that was frozen has missed the messages.
    document.addEventListener("visibilitychange", reread);
    addEventListener("online", catchUp);
    catchUp();
  }

  /** @returns {Promise<Session | undefined>} */
  async read() {
    return this.#publish(await access(this.#server.url)).session;
  }

  /**
   * With `same`, it throws unless that is still the session, so that nothing begun for one person goes on as another.
   * @param {Session} [same]
   * @returns {Promise<Session>}
   */
  async require(same) {
    const session = await this.read();
    if (session && (!same || same.refreshToken === session.refreshToken)) return session;
    throw new LatchkeyError("signed_out", session ? "Someone has signed in since this began." : "Nobody is signed in.");
  }

  /**
   * Gives one sign-in its way to send answers, so that the session comes with the verdict and waits here for `begin`.
   * @returns {import("./server.js").Submit}
   */
  claim() {
    /** @type {Promise<import("./server.js").Key> | undefined} */
    let key;
    return async (path, call) => {
      const device = await this.#device().catch(() => undefined);
      // A session could not be stored now, so `begin` will ask for it.
      if (!device) return this.#server.post(path, call);
      key ??= makeKey();
      const { session: tokens, ...reply } = await this.#verdict(path, { ...call, body: { ...call.body, session: { device } }, newKey: await key });
      if (tokens) this.#beginning.set(reply.accessToken, { key, tokens });
      return reply;
    };
  }

  /**
   * For a sign-in that was canceled after it had passed. Its session is revoked with the next ones, unless it is begun first.
   * @param {string} token
   * @returns {Promise<void>}
   */
  async abandon(token) {
    const revocationToken = this.#takeTokens(token)?.revocationToken;
    if (!revocationToken) return;
    await access(this.#server.url, (kept) =>
      kept.session?.revocationToken === revocationToken ? kept : { ...kept, unrevoked: [...(kept.unrevoked ?? []), revocationToken].slice(-mostUnrevoked) },
    ).catch(() => {});
  }

  /**
   * Asking again with the same key gives the same session, so a lost reply loses nothing.
   * @param {string} token
   * @returns {Promise<Session>}
   */
  async begin(token) {
    const beginning = this.#beginning.get(token) ?? { key: makeKey() };
    this.#beginning.set(token, beginning);
    const key = await beginning.key;
    const tokens = this.#takeTokens(token) ?? (await this.#server.post("sessions", { key, body: { token, device: await this.#device() } }));
    const { refreshToken, revocationToken, user, userId } = tokens;
    const session = { refreshToken, revocationToken, key, user: userOf({ ...user, userId }) };
    await this.#change((kept) => {
      const unrevoked = withItsSession(kept).filter((each) => each !== revocationToken);
      return { deviceSecret: kept.deviceSecret, session, unrevoked };
    });
    this.#beginning.delete(token);
    this.#held = { refreshToken, access: Promise.resolve(accessFrom(tokens, session)) };
    this.#deliverRevocations();
    return session;
  }

  /** @returns {Promise<void>} */
  async signOut() {
    await this.#change((kept) => ({ deviceSecret: kept.deviceSecret, reason: "requested", unrevoked: withItsSession(kept) }));
    await this.#deliverRevocations();
  }

  /**
   * For a session that the server no longer has.
   * @param {Session} ended
   * @param {string} reason
   * @returns {Promise<void>}
   */
  forget(ended, reason) {
    return this.#change((kept) => (kept.session?.refreshToken === ended.refreshToken ? { ...kept, session: undefined, reason } : kept));
  }

  /**
   * @param {Session} session
   * @param {User} user
   * @returns {Promise<void>}
   */
  keepUser(session, user) {
    return this.#change((kept) => (kept.session?.refreshToken === session.refreshToken ? { ...kept, session: { ...session, user } } : kept));
  }

  /**
   * Makes a request with the session's token, and once more with a new token if that was refused.
   * @template Value
   * @param {Session} session
   * @param {(call: import("./server.js").Call) => Promise<Value>} send
   * @param {(outcome: any) => boolean} isRefused It gets what `send` returned or threw.
   * @returns {Promise<Value>}
   */
  async withToken(session, send, isRefused) {
    let held = await this.#access(session);
    if (Date.now() >= held.staleAt) held = await this.#access(session, held);
    const first = send(held.call);
    if (!(await first.then(isRefused, isRefused))) return first;
    const fresh = await this.#access(session, held);
    await this.require(session);
    return send(fresh.call);
  }

  /**
   * Gets an access token that was issued after this call, and the profile that comes with it.
   * @returns {Promise<User>}
   */
  async renew() {
    const session = await this.require();
    // A refresh that is under way may predate the change that the caller wants to see, so it counts as old.
    await this.#access(session, await this.#held?.access.catch(() => undefined));
    return (await this.require(session)).user;
  }

  /** @returns {Promise<{ secret?: string }>} */
  async #device() {
    const kept = await access(this.#server.url);
    const { deviceSecret } = kept.deviceSecret ? kept : await access(this.#server.url, (kept) => ({ ...kept, deviceSecret: kept.deviceSecret ?? random() }));
    return { secret: deviceSecret };
  }

  /**
   * They serve one try. By a later one they may be stale or revoked, so that asks the server again.
   * @param {string} token
   * @returns {any}
   */
  #takeTokens(token) {
    const beginning = this.#beginning.get(token);
    const tokens = beginning?.tokens;
    delete beginning?.tokens;
    return tokens;
  }

  /**
   * The same request with the same key gives the same session, so one whose reply is lost is sent again.
   * @param {string} path
   * @param {import("./server.js").Call} call
   * @returns {Promise<any>}
   */
  async #verdict(path, call) {
    let loss;
    for (let tries = 0; tries < triesForVerdict; tries++) {
      try {
        return await this.#server.post(path, call);
      } catch (error) {
        const isLoss = error instanceof LatchkeyError && error.isRetryable && error.status !== 429 && !error.retryAfter;
        // A try whose reply was lost may have spent the challenge, so most later refusals say nothing of the answer.
        const isTelling = error instanceof LatchkeyError && ["weak_password", "user_blocked", "unknown_credential"].includes(error.code);
        if (!isLoss) throw isTelling ? error : (loss ?? error);
        loss = error;
      }
    }
    throw loss;
  }

  /**
   * Requests that meet the same old token share one refresh.
   * @param {Session} session
   * @param {Access} [old]
   * @returns {Promise<Access>}
   */
  async #access(session, old) {
    const held = this.#held;
    if (held?.refreshToken === session.refreshToken) {
      const current = await held.access;
      if (current !== old) return current;
      if (this.#held !== held) return this.#access(session, old);
    }
    const renewal = { refreshToken: session.refreshToken, access: this.#refresh(session) };
    this.#held = renewal;
    try {
      return await renewal.access;
    } catch (error) {
      if (this.#held === renewal) this.#held = undefined;
      throw error;
    }
  }

  /**
   * @param {Session} session
   * @returns {Promise<Access>}
   */
  async #refresh(session) {
    const { key, refreshToken } = session;
    try {
      const tokens = await this.#server.call("POST", "sessions/refresh", { key, body: { refreshToken } });
      await this.keepUser(session, userOf({ ...tokens.user, userId: tokens.userId }));
      return accessFrom(tokens, session);
    } catch (error) {
      // Nothing else that the network or the server can do signs anyone out.
      if (!hasCode(error, "invalid_grant")) throw error;
      await this.forget(session, "session_ended");
      throw new LatchkeyError("signed_out", "The session has ended.", { cause: error });
    }
  }

  /** @returns {Promise<void>} */
  async #deliverRevocations() {
    try {
      for (const token of (await access(this.#server.url)).unrevoked ?? []) {
        await this.#server.call("POST", "sessions/revoke", { body: { refreshToken: token } });
        await access(this.#server.url, (kept) => ({ ...kept, unrevoked: kept.unrevoked?.filter((each) => each !== token) }));
      }
    } catch {
      // The key is gone, so nobody can use the session meanwhile. The next page load or reconnection tries again.
    }
  }

  /**
   * @param {(kept: import("./store.js").Kept) => import("./store.js").Kept} change
   * @returns {Promise<void>}
   */
  async #change(change) {
    this.#publish(await access(this.#server.url, change));
    this.#tabs.postMessage("changed");
  }

  /**
   * @param {import("./store.js").Kept} kept
   * @returns {import("./store.js").Kept}
   */
  #publish(kept) {
    /** @type {State} */
    const state = kept.session ? { status: "signedIn", user: kept.session.user } : { status: "signedOut", reason: kept.reason ?? "no_session" };
    if (JSON.stringify(state) === JSON.stringify(this.state)) return kept;
    this.state = state;
    // Each runs apart, so that one which throws cannot fail a sign-in.
    for (const listener of this.listeners) queueMicrotask(() => listener(state));
    return kept;
  }
}

/**
 * @param {{ accessToken: string, tokenType: string, expiresIn: number }} tokens
 * @param {Session} session
 * @returns {Access}
 */
function accessFrom({ accessToken, tokenType, expiresIn }, { key }) {
  return { call: { token: accessToken, key: tokenType === "DPoP" ? key : undefined }, staleAt: Date.now() + expiresIn * 900 };
}
