// Sending and checking codes and links.

import { call, Refusal } from "./api.js";
import { FieldProblem, judge, Problem } from "./problems.js";

const pollingPause = 1000;
const fieldNames = new Map([
  ["email", "The email address"],
  ["phoneNumber", "The phone number"],
]);

/** Posts an address as it was typed. The server tidies it, or says what is wrong with it. */
export async function postAddress(path, method, address, token) {
  try {
    return await call("POST", path, { token, body: { [method.address.key]: address } });
  } catch (error) {
    if (error.code !== "invalid_request") throw error;
    throw new FieldProblem(error.message.replace(/^`(\w+)`/, (text, name) => fieldNames.get(name) ?? text));
  }
}

export function send(method, token) {
  return call("POST", `challenge/${method.path}`, { token });
}

export async function checkCode(method, verificationCode, token) {
  const reply = await call("POST", `verify/${method.path}`, { token, body: { verificationCode } });
  if (judge(reply)) return reply;
  if (reply.failureReason === "MAX_ATTEMPTS_EXCEEDED") {
    throw new Problem("Too many wrong codes. Wait a while before you try again.");
  }
  const otherCause = method.sends ? "has expired" : "was already used";
  throw new FieldProblem(reply.failureDescription ?? `That code is wrong or ${otherCause}. Check it and try again.`);
}

/** Resolves once the link is approved. */
export async function awaitLink(method, token, signal, onTrouble) {
  const ask = () => call("POST", `verify/${method.path}/finalize`, { token, body: {} });
  const reply = await poll(ask, (each) => judge(each) || each.failureReason, signal, onTrouble);
  if (!judge(reply)) throw new Problem("That link was declined or has expired. Send it again to go on.");
  return reply;
}

/** Asks until a reply is final. A failure that may pass goes to `onTrouble`, as does `undefined` once it has. */
export async function poll(ask, isFinal, signal, onTrouble) {
  let trouble;
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, Math.max(pollingPause, (trouble?.retryAfter || 0) * 1000)));
    signal.throwIfAborted();
    let reply;
    try {
      reply = await ask();
    } catch (error) {
      if (error instanceof Refusal && error.status < 500 && error.status !== 429) throw error;
      signal.throwIfAborted();
      onTrouble((trouble = error));
      continue;
    }
    if (isFinal(reply)) return reply;
    signal.throwIfAborted();
    if (trouble) onTrouble((trouble = undefined));
  }
}
