// Making and using a passkey, from the server's challenge to its verdict.
// Each ceremony asks the browser once, because Safari wants a fresh click or key press for every request.

import { call } from "./api.js";
import { bindTransaction } from "./approvals.js";
import { judge, Problem } from "./problems.js";
import { createCredential, forgetCredential, getCredential, requireSupport } from "./webauthn.js";

const passkey = "user-authenticators/passkey";
const securityKey = "user-authenticators/security-key";

export async function register(token, { username, name, isConditional }, signal) {
  requireSupport();
  const body = { username, conditionalCreate: isConditional };
  const { challengeId, options } = await call("POST", `${passkey}/registration-options`, { token, body });
  const mediation = isConditional ? "conditional" : undefined;
  const registrationCredential = await createCredential(options, { mediation, signal });
  try {
    return verified(await call("POST", passkey, { token, body: { challengeId, registrationCredential, name } }));
  } catch (error) {
    // A request that was sent twice is refused the second time, so the server is asked whether it has the passkey.
    const mayBeUnused = error.code === "invalid_challenge" || error.code === "expired_token";
    if (mayBeUnused && (await isUnknown(registrationCredential.id))) {
      forgetCredential(options.rp.id, registrationCredential.id);
    }
    if (error.code === "invalid_credential") throw new Problem(`That passkey can’t be used here. ${error.message}`);
    throw error;
  }
}

function isUnknown(credentialId) {
  return call("GET", `${passkey}?credentialId=${credentialId}`).then(
    () => false,
    (error) => error.code === "invalid_credential",
  );
}

/** With no token this is a sign-in; with one, it confirms that token's user. A second factor may still be due. */
export async function authenticate(token, signal, transaction) {
  requireSupport();
  let challenge = await requestChallenge(token);
  if (transaction) challenge = await bindTransaction(challenge, transaction);
  return answerChallenge(challenge, await getCredential(challenge.options, { signal }), token);
}

export function requestChallenge(token) {
  return call("POST", `${passkey}/authentication-options`, { token, body: {} });
}

export async function answerChallenge({ challengeId, options, statement }, authenticationCredential, token) {
  try {
    const body = { challengeId, authenticationCredential, statement };
    const reply = await call("POST", "verify/passkey", { token, body });
    return { ...verified(reply), rpId: options.rpId };
  } catch (error) {
    if (error.code === "unknown_credential") forgetCredential(options.rpId, authenticationCredential.id);
    throw error;
  }
}

export function enrolSecurityKey(token, signal) {
  return useSecurityKey("registration", createCredential, securityKey, token, signal);
}

export function touchSecurityKey(token, signal) {
  return useSecurityKey("authentication", getCredential, "verify/security-key", token, signal);
}

async function useSecurityKey(ceremony, askBrowser, finishPath, token, signal) {
  requireSupport();
  const options = await call("POST", `${securityKey}/${ceremony}-options`, { token, body: {} });
  const body = await askBrowser({ ...options, hints: ["security-key"] }, { kind: "security key", signal });
  const reply = await call("POST", finishPath, { token, body }).catch((error) => {
    throw error.code === "invalid_credential" ? new Problem(`That key can’t be used here. ${error.message}`) : error;
  });
  return verified(reply);
}

function verified(reply) {
  if (!judge(reply)) throw new Problem("That passkey couldn’t be verified. Try again, or choose another one.");
  return reply;
}
