// Calls to the Client API, and DPoP proofs by the server's clock.

import { encode, random, sha256 } from "./bytes.js";
import { hasCode, LatchkeyError } from "./errors.js";

const sdk = "js/0.2.0";
const patience = 20_000;

/** @typedef {{ privateKey: CryptoKey, jwk: JsonWebKey }} Key */
/** @typedef {{ body?: object, token?: string, key?: Key }} Call With `key` it has a proof, and `token` is a bound one. */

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

  /**
   * @param {string} method
   * @param {string} url
   * @param {Call} call
   * @returns {Promise<Record<string, string>>}
   */
  async credentials(method, url, { token, key }) {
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
    // Two of a sign-in's steps come as errors, for apps that are too old to show them.
    if (reply.token) return { ...reply, isVerified: false, isConsumed: true };
    const retryAfter = Number(response.headers.get("Retry-After")) || undefined;
    throw new LatchkeyError(reply.error, reply.errorDescription, { status: response.status, retryAfter, reply });
  }
}
