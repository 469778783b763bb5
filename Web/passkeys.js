// Making and using passkeys and security keys. Each function gives the server's Verified reply.

import { encode, sha256 } from "./bytes.js";
import { create, forgetCredential, get, requireSupport } from "./credentials.js";
import { canceled, hasCode, LatchkeyError } from "./errors.js";

/** @typedef {import("./server.js").Server} Server */
/** @typedef {import("./server.js").Submit} Submit */

const [passkey, securityKey] = ["user-authenticators/passkey", "user-authenticators/security-key"];
/** The part of a challenge's life for which AutoFill offers it. The rest is for the person to finish in. */
const usefulLife = 0.8;

/** @type {AbortController | undefined} */
let request;
let isModal = false;

/** @returns {void} */
export const endRequest = () => request?.abort();

/**
 * A browser allows one request at a time, so each ends the one before it. Only AutoFill gives way instead, to a prompt that is up.
 * @template Value
 * @param {AbortSignal | undefined} signal
 * @param {(signal: AbortSignal) => Promise<Value>} ask
 * @param {boolean} [isAutoFill]
 * @returns {Promise<Value>}
 */
async function asOnlyRequest(signal, ask, isAutoFill) {
  requireSupport();
  if (isAutoFill && isModal && request && !request.signal.aborted) throw canceled();
  isModal = !isAutoFill;
  endRequest();
  const mine = (request = new AbortController());
  const abort = () => mine.abort();
  if (signal?.aborted) abort();
  signal?.addEventListener("abort", abort);
  try {
    return await ask(mine.signal);
  } finally {
    signal?.removeEventListener("abort", abort);
    if (request === mine) request = undefined;
  }
}

/**
 * @param {Server} server
 * @param {{ token?: string, isSignUp?: boolean, username?: string, displayName?: string, name?: string, isConditional?: boolean, signal?: AbortSignal, submit?: Submit }} asked
 * @returns {Promise<any>}
 */
export async function makePasskey(server, { token: given, isSignUp, username, displayName, name, isConditional, signal, submit = server.post }) {
  const { token, challengeId, options, made } = await asOnlyRequest(signal, async (signal) => {
    const body = { username, displayName, conditionalCreate: isConditional };
    const { token, passkey: started } = isSignUp ? await server.call("POST", "sign-up", { body: { passkey: body } }) : { token: given };
    // An older server's sign-up gives only the token.
    const start = started ?? (await server.call("POST", `${passkey}/registration-options`, { token, body }));
    return { ...start, token, made: await create(start.options, { mediation: isConditional ? "conditional" : undefined, signal }) };
  });
  try {
    return await submit(passkey, { token, body: { challengeId, registrationCredential: made, name } });
  } catch (error) {
    // A request that was sent twice is refused the second time, so the server is asked whether it has the passkey.
    if (hasCode(error, "invalid_challenge", "expired_token")) {
      const found = await server.call("GET", `${passkey}?credentialId=${made.id}`).catch((refusal) => refusal);
      if (hasCode(found, "invalid_credential")) forgetCredential(options.rp.id, made.id);
    }
    throw error;
  }
}

/**
 * With a `transaction`, the passkey signs a statement of it.
 * @param {Server} server
 * @param {{ token?: string, transaction?: object, signal?: AbortSignal, submit?: Submit }} asked
 * @returns {Promise<any>}
 */
export async function usePasskey(server, { token, transaction, signal, submit = server.post }) {
  const signed = await asOnlyRequest(signal, async (signal) => {
    const start = await server.call("POST", `${passkey}/authentication-options`, { token, body: {} });
    if (transaction) {
      const text = JSON.stringify({ type: "latchkey.approval.v1", ...transaction, challengeId: start.challengeId, decision: "approve" });
      start.statement = encode(text);
      start.options = { ...start.options, challenge: await sha256(text), userVerification: "required" };
    }
    return { ...start, credential: await get(start.options, { signal }) };
  });
  return verify(submit, signed, token);
}

/**
 * Offers passkeys among the suggestions of a field that has `autocomplete="username webauthn"`, until one is picked.
 * @param {Server} server
 * @param {{ signal?: AbortSignal, onPick?: () => void, submit?: Submit }} asked
 * @returns {Promise<any>}
 */
export async function offerPasskeys(server, { signal, onPick, submit = server.post }) {
  const signed = await asOnlyRequest(signal, async (over) => {
    if (!(await PublicKeyCredential.isConditionalMediationAvailable?.())) throw new LatchkeyError("unsupported", "This browser has no passkey AutoFill.");
    for (;;) {
      const [round, askedAt] = [new AbortController(), Date.now()];
      const start = await server.call("POST", `${passkey}/authentication-options`, { body: {} });
      over.onabort = () => round.abort();
      // One long timer would stand still while the device sleeps, and the challenge would expire unnoticed.
      const timer = setInterval(() => !document.hidden && Date.now() >= askedAt + start.options.timeout * usefulLife && round.abort(), 1000);
      try {
        return { ...start, credential: await get(start.options, { mediation: "conditional", signal: over.aborted ? over : round.signal }) };
      } catch (error) {
        if (over.aborted || !round.signal.aborted) throw error;
      } finally {
        clearInterval(timer);
      }
    }
  }, true);
  onPick?.();
  return verify(submit, signed);
}

/**
 * @param {Server} server
 * @param {{ token?: string, isNew: boolean, signal?: AbortSignal, submit?: Submit }} asked
 * @returns {Promise<any>}
 */
export async function touchSecurityKey(server, { token, isNew, signal, submit = server.post }) {
  const body = await asOnlyRequest(signal, async (signal) => {
    const options = await server.call("POST", `${securityKey}/${isNew ? "registration" : "authentication"}-options`, { token, body: {} });
    return (isNew ? create : get)({ ...options, hints: ["security-key"] }, { signal });
  });
  return submit(isNew ? securityKey : "verify/security-key", { token, body });
}

/**
 * @param {Submit} submit
 * @param {any} signed
 * @param {string} [token]
 * @returns {Promise<any>}
 */
function verify(submit, { challengeId, options, statement, credential }, token) {
  return submit("verify/passkey", { token, body: { challengeId, authenticationCredential: credential, statement } }).catch((error) => {
    if (hasCode(error, "unknown_credential")) forgetCredential(options.rpId, credential.id);
    throw error;
  });
}
