// What to tell a person when something fails.

import { Refusal, Unreachable } from "./api.js";
import { describeMoment } from "./describe.js";

/** A failure whose message is already written for the person. */
export class Problem extends Error {}

/** A fault in what the person typed, which is shown beside the field. */
export class FieldProblem extends Problem {}

/** The person is who they say, but the action's rules stop it. Another method would get the same answer. */
export class Verdict extends Problem {}

const verdicts = new Map([
  ["ACTION_BLOCKED", "This request was blocked. If that seems wrong, contact support."],
  ["REVIEW_REQUIRED", "This request has to be approved first. Check back later."],
]);

/** Says whether a Verified reply lets the person go on, perhaps to a second factor. */
export function judge({ isVerified, token, failureReason }) {
  if (verdicts.has(failureReason)) throw new Verdict(verdicts.get(failureReason));
  return isVerified || Boolean(token);
}

const refusals = new Map([
  ["user_blocked", "This account is blocked. Contact support to get back in."],
  ["unknown_credential", "That passkey was removed from its account. Choose another one."],
  ["invalid_credential", "That passkey isn’t recognized here. Choose another one."],
  ["invalid_challenge", "That took too long. Please try again."],
  ["expired_token", "That took too long. Please try again."],
  ["user_verification_required", "That passkey didn’t check your face, fingerprint or PIN. Use one that does."],
  ["last_authenticator", "This is your only way to sign in. Add another before you remove it."],
  ["account_exists", "You already have an account with that email address. Sign in to it, then link this there."],
  ["action_refused", "This request was refused. If that seems wrong, contact support."],
]);

export function explain(error) {
  if (error instanceof Problem) return error.message;
  if (error instanceof Unreachable) {
    return navigator.onLine
      ? "The server can’t be reached. Check your connection and try again."
      : "You’re offline. Reconnect and try again.";
  }
  if (error instanceof Refusal) {
    if (error.status === 429) return `Too many attempts. Try again ${describeWait(error.retryAfter)}.`;
    if (error.status >= 500) return "The server is having trouble. Try again in a moment.";
    if (error.availableAt) {
      return `Without one of your older passkeys, this has to wait until ${describeMoment(error.availableAt)}.`;
    }
    return refusals.get(error.code) ?? error.message;
  }
  console.error(error);
  return "Something went wrong. Reload the page and try again.";
}

function describeWait(seconds) {
  if (!(seconds > 0)) return "in a moment";
  const [count, unit] = seconds < 60 ? [seconds, "second"] : [Math.ceil(seconds / 60), "minute"];
  return new Intl.RelativeTimeFormat("en").format(count, unit);
}
