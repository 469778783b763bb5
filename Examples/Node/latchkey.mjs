// Latchkey for a Node backend, under any framework. Copy this file, and `npm install jose`.
// docs/guides/any-backend.md explains it.

import { calculateJwkThumbprint, createRemoteJWKSet, EmbeddedJWK, jwtVerify } from "jose";

const [proofAge, clockSkew, webhookAge, timeout] = [120, 60, 300, 15];
const utf8 = new TextEncoder();

/** @typedef {{ id: string, claims: Record<string, any> }} User */
/** @typedef {Record<string, string | string[] | undefined>} Headers With names in lower case, as Node gives them. */
/** @typedef {(key: string, seconds: number) => boolean | Promise<boolean>} IsNewProof */

/** Answer the request with its `status`. Express and Fastify do so by themselves. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} message
   * @param {unknown} [cause]
   */
  constructor(status, message, cause) {
    super(message, { cause });
    this.status = status;
    this.headers = status === 401 ? { "WWW-Authenticate": 'DPoP error="invalid_token", Bearer' } : {};
  }
}

/**
 * The DPoP proofs that one process has seen. With several, share a store: in Redis, `SET key 1 NX EX seconds`.
 * @param {number} capacity
 * @returns {IsNewProof}
 */
export function proofMemory(capacity = 200_000) {
  /** @type {Map<string, number>} */
  const expiries = new Map();
  return (key, seconds) => {
    const now = performance.now() / 1000;
    for (const [old, expiry] of expiries) {
      if (expiry >= now) break;
      expiries.delete(old);
    }
    if (expiries.has(key)) return false;
    // Forgetting a proof early would let it be used again.
    if (expiries.size >= capacity) throw new Refusal(503, "Too many recent proofs.");
    expiries.set(key, now + seconds);
    return true;
  };
}

export class Latchkey {
  #url;
  #options;
  #keys;

  /**
   * `apiURL` is this backend's public origin. The Host header will not do, since a caller chooses it.
   * @param {string} url
   * @param {{ apiURL: string, audience?: string, secretKey?: string, isNewProof?: IsNewProof }} options
   */
  constructor(url, { apiURL, audience, secretKey, isNewProof = proofMemory() }) {
    this.#url = url.replace(/\/$/, "");
    this.#options = { apiURL: apiURL.replace(/\/$/, ""), audience: audience ?? this.#url, secretKey, isNewProof };
    this.#keys = createRemoteJWKSet(new URL(`${this.#url}/.well-known/jwks.json`), { cacheMaxAge: 300_000 });
  }

  /**
   * Whose request this is. Call it once for each request.
   * @param {{ method?: string, url?: string, originalUrl?: string, headers: Headers }} request
   * @returns {Promise<User>}
   */
  async user({ method, url, originalUrl, headers }) {
    const [scheme, token] = String(headers.authorization).split(/ +/);
    let claims, proofKey;
    try {
      const expected = { algorithms: ["ES256"], typ: "at+jwt", issuer: this.#url, audience: this.#options.audience };
      claims = (await jwtVerify(token, this.#key, expected)).payload;
      // An OpenID client may do only what its scopes say, so its token is not the user's own.
      if ("scope" in claims || scheme.toLowerCase() !== (claims.cnf ? "dpop" : "bearer")) throw new Error("Wrong kind of token.");
      const request = { method, url: this.#options.apiURL + (originalUrl ?? url) };
      if (claims.cnf) proofKey = await checkProof(String(headers.dpop), request, token, claims.cnf.jkt);
    } catch (error) {
      throw error instanceof Refusal ? error : new Refusal(401, "Sign in.", error);
    }
    if (proofKey && !(await this.#options.isNewProof(proofKey, proofAge + 2 * clockSkew))) throw new Refusal(401, "Sign in.");
    return { id: claims.sub, claims };
  }

  /**
   * Asks whether an action needs a challenge. If `state` is CHALLENGE_REQUIRED, give the app its `token`.
   * @param {User} user
   * @param {string} action
   * @param {object} attributes
   * @returns {Promise<Record<string, any>>}
   */
  track(user, action, attributes = {}) {
    return this.#post(`users/${encodeURIComponent(user.id)}/actions/${encodeURIComponent(action)}`, attributes);
  }

  /**
   * Resolves once for a challenge that this user passed for this action, and otherwise refuses with 403.
   * @param {string} proof
   * @param {User} user
   * @param {string} action
   * @returns {Promise<Record<string, any>>}
   */
  async consume(proof, user, action) {
    const passed = await this.#post("validate", { token: proof, userId: user.id, action, requireProof: true, consume: true });
    if (!passed.isValid) throw new Refusal(403, "The challenge has not been passed.");
    return passed;
  }

  /**
   * A webhook's event. It may come twice, with the same `id`.
   * @param {Uint8Array} body As it arrived, before any JSON parser.
   * @param {Headers} headers
   * @returns {Promise<Record<string, any>>}
   */
  async webhook(body, headers) {
    const header = String(headers["x-signature-v2"]).slice(0, 1024);
    const sentAt = header.match(/(?:^|,)t=(\d+)/)?.[1];
    const key = await crypto.subtle.importKey("raw", utf8.encode(this.#secret), { name: "HMAC", hash: "SHA-256" }, false, ["verify"]);
    const signed = await new Blob([`${sentAt}.`, body.slice()]).arrayBuffer();
    for (const [, signature] of header.matchAll(/v2=([A-Za-z0-9+/]{43})/g)) {
      const isSigned = await crypto.subtle.verify("HMAC", key, Uint8Array.from(atob(signature), (each) => each.charCodeAt(0)), signed);
      if (isSigned && Math.abs(Date.now() / 1000 - Number(sentAt)) <= webhookAge) return JSON.parse(new TextDecoder().decode(body));
    }
    throw new Refusal(401, "The signature is wrong or old.");
  }

  /**
   * An outage must not look like a bad token.
   * @param {unknown[]} token
   * @returns {Promise<unknown>}
   */
  #key = (...token) =>
    this.#keys(...token).catch((/** @type {{ code?: string }} */ error) => {
      const isUnknownKey = /^ERR_JWKS_(NO|MULTIPLE)_MATCHING/.test(error.code ?? "");
      throw isUnknownKey ? error : new Refusal(503, "Latchkey's keys cannot be fetched.", error);
    });

  /** @returns {string} */
  get #secret() {
    if (!this.#options.secretKey) throw new Error("Challenges and webhooks need `secretKey`.");
    return this.#options.secretKey;
  }

  /**
   * @param {string} path
   * @param {object} body
   * @returns {Promise<Record<string, any>>}
   */
  async #post(path, body) {
    const headers = { Authorization: `Basic ${btoa(`${this.#secret}:`)}`, "Content-Type": "application/json" };
    try {
      const signal = AbortSignal.timeout(timeout * 1000);
      const reply = await fetch(`${this.#url}/v1/${path}`, { method: "POST", headers, body: JSON.stringify(body), redirect: "error", signal });
      if (!reply.ok) throw new Error(await reply.text());
      return await reply.json();
    } catch (error) {
      throw new Refusal(503, "Latchkey did not answer the request.", error);
    }
  }
}

/**
 * @param {string} text
 * @param {{ method?: string, url: string }} request
 * @param {string} token
 * @param {string} thumbprint
 * @returns {Promise<string>} What to remember, so that the proof works once.
 */
async function checkProof(text, { method, url }, token, thumbprint) {
  const { payload, protectedHeader } = await jwtVerify(text, EmbeddedJWK, { algorithms: ["ES256", "RS256", "EdDSA"], typ: "dpop+jwt" });
  const age = Date.now() / 1000 - payload.iat;
  const fits =
    (await calculateJwkThumbprint(protectedHeader.jwk)) === thumbprint &&
    payload.htm === method &&
    target(payload.htu) === target(url) &&
    age >= -clockSkew &&
    age <= proofAge &&
    payload.ath === (await hash(token)) &&
    typeof payload.jti === "string";
  if (!fits) throw new Error("The proof is not for this request.");
  return hash(`${thumbprint}.${payload.jti}`);
}

/**
 * @param {string} text
 * @returns {Promise<string>}
 */
async function hash(text) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", utf8.encode(text)));
  return btoa(String.fromCharCode(...digest)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * What a proof's URL must agree on: not its query, nor which characters are escaped.
 * @param {string} url
 * @returns {string}
 */
function target(url) {
  const { origin, username } = new URL(url);
  // `pathname` resolves dots, and would let a proof for `/notes` pass at `/admin/../notes`, which a router may not resolve.
  const path = url.match(/^\w+:\/\/[^/?#]*([^?#]*)/)?.[1] || "/";
  const bytes = (/** @type {string} */ segment) =>
    String.fromCharCode(...utf8.encode(segment)).replace(/%([0-9a-f]{2})/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)));
  return JSON.stringify([origin, username, ...path.split("/").map(bytes)]);
}
