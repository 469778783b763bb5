// The browser's passkey calls, in and out of the JSON that the server speaks.
// The conversions are spelled out because Safari has its own only from 18.4.

import { decode, encode } from "./base64url.js";
import { Problem } from "./problems.js";

/** The page is open at an address that may not use these passkeys. Trying again cannot help. */
export class WrongAddress extends Problem {
  constructor(rpId) {
    super(`Passkeys here belong to ${rpId}, but this page was opened at ${location.hostname}. Open it at ${rpId}.`);
  }
}

export function requireSupport() {
  if (!isSecureContext) throw new Problem("Passkeys need a secure connection. Open this page with https.");
  if (!window.PublicKeyCredential) {
    throw new Problem("This browser doesn’t support passkeys. Use a recent Safari, Chrome, Edge or Firefox.");
  }
}

export async function supportsAutoFill() {
  return (await window.PublicKeyCredential?.isConditionalMediationAvailable?.()) === true;
}

export async function createCredential(options, { kind = "passkey", mediation, signal }) {
  const publicKey = {
    ...options,
    challenge: decode(options.challenge),
    user: { ...options.user, id: decode(options.user.id) },
    excludeCredentials: options.excludeCredentials.map(decodeDescriptor),
  };
  const credential = await navigator.credentials.create({ publicKey, mediation, signal }).catch((error) => {
    if (kind !== "passkey" && error.name === "InvalidStateError") throw new Problem("That key is already added.");
    throw translate(error, options.rp.id, `No ${kind} was created. The request was canceled or timed out.`);
  });
  const { response } = credential;
  return describe(credential, {
    attestationObject: encode(response.attestationObject),
    transports: response.getTransports?.(),
  });
}

export async function getCredential(options, { kind = "passkey", mediation, signal } = {}) {
  const publicKey = {
    ...options,
    challenge: decode(options.challenge),
    allowCredentials: options.allowCredentials.map(decodeDescriptor),
  };
  const credential = await navigator.credentials.get({ publicKey, mediation, signal }).catch((error) => {
    throw translate(error, options.rpId, `No ${kind} was used. The request was canceled or timed out.`);
  });
  const { response } = credential;
  return describe(credential, {
    authenticatorData: encode(response.authenticatorData),
    signature: encode(response.signature),
    userHandle: response.userHandle?.byteLength ? encode(response.userHandle) : undefined,
  });
}

/** Asks the password manager to stop offering a passkey. It is only a hint, so a failure does not matter. */
export function forgetCredential(rpId, credentialId) {
  window.PublicKeyCredential?.signalUnknownCredential?.({ rpId, credentialId }).catch(() => {});
}

/** Tells the password manager which passkeys still count, and what their account is called. Also only a hint. */
export async function signalAccounts({ rpId, accounts }) {
  for (const { userId, name, displayName = name, allAcceptedCredentialIds } of accounts) {
    await PublicKeyCredential.signalAllAcceptedCredentials({ rpId, userId, allAcceptedCredentialIds });
    if (name) await PublicKeyCredential.signalCurrentUserDetails({ rpId, userId, name, displayName });
  }
}

function translate(error, rpId, canceled) {
  switch (error.name) {
    // Browsers do not say which of these happened, so that a site cannot learn what passkeys a person has.
    case "NotAllowedError":
    case "AbortError":
      return new Problem(canceled);
    case "SecurityError":
      return new WrongAddress(rpId);
    case "InvalidStateError":
      return new Problem("This device or password manager already has a passkey for your account. Choose another.");
    case "ConstraintError":
    case "NotSupportedError":
      return new Problem("This device can’t hold a passkey. Set up a screen lock, or use another device.");
    default:
      return new Problem("Your browser couldn’t finish the passkey request. Please try again.", { cause: error });
  }
}

function describe(credential, response) {
  return {
    id: credential.id,
    rawId: encode(credential.rawId),
    type: credential.type,
    authenticatorAttachment: credential.authenticatorAttachment ?? undefined,
    response: { clientDataJSON: encode(credential.response.clientDataJSON), ...response },
  };
}

function decodeDescriptor(descriptor) {
  return { ...descriptor, id: decode(descriptor.id) };
}
