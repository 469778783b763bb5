// Calls to the Client API, and DPoP proofs by the server's clock.

import { encode, random, sha256 } from "./bytes.js";
import { hasCode, LatchkeyError } from "./errors.js";

const sdk = "js/0.2.0";
const patience = 20_000;
const configurationLife = 5 * 60_000;

/** @typedef {{ privateKey: CryptoKey, jwk: JsonWebKey }} Key */
/**
 * With `key` it has a proof, and `token` is a bound one. With `newKey` the proof is for a session to come, and `token` stays a bearer's.
 * @typedef {{ body?: object, token?: string, key?: Key, newKey?: Key }} Call
 */
/** @typedef {(path: string, call: Call) => Promise<any>} Submit Posts a request that may pass a challenge. */

/**
 * No script can read its private half, this one included.
 * @returns {Promise<Key>}
 */
export async function makeKey() {
  const { privateKey, publicKey } = await crypto.subtle.generateKey({ name: "ECDSA", namedCurve: "P-256" }, false, ["sign"]);
  const { kty, crv, x, y } = await crypto.subtle.exportKey("jwk", publicKey);
  return { privateKey, jwk: { kty, crv, x, y } };
}

/**
 * @param {string} url
 * @returns {string} The URL as a proof names it.
 */
function credentialTarget(url) {
  const { protocol, hostname, origin, pathname } = new URL(url, location.href);
  const isNear = origin === location.origin || ["localhost", "127.0.0.1", "[::1]"].includes(hostname);
  if (protocol === "https:" || (protocol === "http:" && isNear)) return origin + pathname;
  throw new LatchkeyError("invalid_configuration", "Credentials go only to https, or to http on localhost.");
}

export class Server {
  /** How far the server's clock is ahead of this one, in milliseconds. */
  #lead = 0;
  #cookies;
  /** @type {{ configuration: Record<string, any>, heardAt: number } | undefined} */
  #cached;
  /**
   * What mail and texts should be in, in place of the browser's own languages.
   * @type {string | undefined}
   */
  language;

  /**
   * @param {string} url
   * @param {RequestCredentials} cookies
   */
  constructor(url, cookies) {
    this.#cookies = cookies;
    this.url = credentialTarget(url).replace(/\/+$/, "");
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {Call} [call]
   * @returns {Promise<any>}
   */
  async call(method, path, call = {}) {
    try {
      return await this.#send(method, path, call);
    } catch (error) {
      // That refusal has told the time.
      if (hasCode(error, "invalid_dpop_proof")) return this.#send(method, path, call);
      throw error;
    }
  }

  /** @type {Submit} */
  post = (path, call) => this.call("POST", path, call);

  /**
   * What the server offers, from memory if it has said so lately.
   * @returns {Promise<Record<string, any>>}
   */
  async configuration() {
    const cached = this.#cached;
    // The distance counts either way, so that a clock which is put back cannot keep it for good.
    const isFresh = cached && Math.abs(Date.now() - cached.heardAt) < configurationLife;
    return structuredClone(isFresh ? cached.configuration : this.cache(await this.call("GET", "configuration")));
  }

  /**
   * @param {Record<string, any>} configuration
   * @returns {Record<string, any>}
   */
  cache(configuration) {
    this.#cached = { configuration, heardAt: Date.now() };
    return configuration;
  }

  /**
   * @param {string} method
   * @param {string} url
   * @param {Call} call
   * @returns {Promise<Record<string, string>>}
   */
  async credentials(method, url, { token, key, newKey }) {
    if (newKey) return { ...(await this.credentials(method, url, { token })), ...(await this.credentials(method, url, { key: newKey })) };
    const htu = credentialTarget(url);
    if (!key) return token ? { Authorization: `Bearer ${token}` } : {};
    const claims = { jti: random(), htm: method, htu, iat: Math.floor((Date.now() + this.#lead) / 1000), ath: token && (await sha256(token)) };
    const text = [{ typ: "dpop+jwt", alg: "ES256", jwk: key.jwk }, claims].map((part) => encode(JSON.stringify(part))).join(".");
    const signature = await crypto.subtle.sign({ name: "ECDSA", hash: "SHA-256" }, key.privateKey, new TextEncoder().encode(text));
    return { DPoP: `${text}.${encode(signature)}`, ...(token && { Authorization: `DPoP ${token}` }) };
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {Call} call
   * @returns {Promise<any>}
   */
  async #send(method, path, call) {
    const url = `${this.url}/v1/client/${path}`;
    const language = this.language && { "Accept-Language": this.language };
    const headers = { "Content-Type": "application/json", "X-Latchkey-SDK": sdk, ...language, ...(await this.credentials(method, url, call)) };
    let response, reply;
    try {
      const [body, signal] = [JSON.stringify(call.body), AbortSignal.timeout(patience)];
      response = await fetch(url, { method, headers, body, signal, credentials: this.#cookies, cache: "no-store", redirect: "error" });
      reply = await response.json();
    } catch (cause) {
      throw new LatchkeyError("network_error", "The server can’t be reached, or this origin is not in its LATCHKEY_ORIGINS.", { cause });
    }
    if (!response.ok && typeof reply?.errorDescription !== "string") {
      throw new LatchkeyError("network_error", `Something other than the server answered, with ${response.status}.`);
    }
    const serverTime = Date.parse(response.headers.get("Date") ?? "");
    if (serverTime) this.#lead = serverTime - Date.now();
    if (response.ok) return reply;
    if (reply.error === "invalid_configuration") this.#cached = undefined;
    // Two of a sign-in's steps come as errors, for apps that are too old to show them.
    if (reply.token) return { ...reply, isVerified: false, isConsumed: true };
    const retryAfter = Number(response.headers.get("Retry-After")) || undefined;
    throw new LatchkeyError(reply.error, reply.errorDescription, { status: response.status, retryAfter, reply });
  }
}
