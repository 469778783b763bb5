// Approving on a device, by push or by QR code, and signing a transaction with a passkey.

import { call } from "./api.js";
import { poll } from "./codes.js";
import { make, makeFacts } from "./elements.js";
import { push } from "./methods.js";
import { judge, Problem } from "./problems.js";

const setbacks = new Map([
  ["REJECTED", "That was rejected on your device."],
  ["WRONG_NUMBER", "Another number was entered on your device. Try again to get a new one."],
]);

/** The person said no to a transaction, which ends it. */
export class Rejection extends Problem {}

/** Returns the server's request, and the step that shows it. */
export async function startApproval(method, token) {
  const request = await call("POST", `challenge/${method.path}`, { token, body: {} });
  if (method !== push) {
    const image = make("img", { class: "qr", src: request.qrImage, alt: "QR code", width: 200, height: 200 });
    return { request, title: "Scan this code", text: ["Use the app on your phone."], content: [image] };
  }
  const { verificationCode } = request;
  const text = verificationCode ? "Open the app, and enter this number if it asks." : "Open the app to approve.";
  const content = verificationCode ? [make("p", { class: "secret number" }, verificationCode)] : [];
  return { request, title: "Check your phone", text: [text], content };
}

/** Resolves with the server's Verified reply once the device has approved. */
export async function awaitApproval(method, request, { token, transaction, signal, onTrouble, onClaim }) {
  const { challengeId, deviceCode } = request;
  const ask = () => call("POST", `verify/${method.path}`, { token, body: { challengeId, deviceCode } });
  const isAnswered = ({ isClaimed, isConsumed }) => {
    if (isClaimed && !isConsumed) onClaim();
    return isConsumed;
  };
  const reply = await poll(ask, isAnswered, signal, onTrouble).catch((error) => {
    throw error.code === "invalid_challenge" ? new Problem("That request has expired. Try again to go on.") : error;
  });
  if (judge(reply)) return reply;
  const Kind = transaction && reply.failureReason === "REJECTED" ? Rejection : Problem;
  throw new Kind(setbacks.get(reply.failureReason) ?? "That wasn’t approved.");
}

export function describeTransaction({ details }) {
  return makeFacts(details.map(({ label, value }) => [label, value]), { class: "details" });
}

/** Writes a statement of the transaction that is on the page, and makes its hash the passkey's challenge. */
export async function bindTransaction({ challengeId, options }, transaction) {
  const text = JSON.stringify({ type: "latchkey.approval.v1", ...transaction, challengeId, decision: "approve" });
  const bytes = new TextEncoder().encode(text);
  const base64 = (buffer) => btoa(String.fromCharCode(...new Uint8Array(buffer)));
  const challenge = base64(await crypto.subtle.digest("SHA-256", bytes));
  return { challengeId, statement: base64(bytes), options: { ...options, challenge, userVerification: "required" } };
}
