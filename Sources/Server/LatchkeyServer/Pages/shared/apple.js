// Sign in with Apple. The challenge never leaves this tab, so another browser's answer is useless here.

import { call } from "./api.js";
import { judge, Problem } from "./problems.js";
import { setOut, takeAnswered } from "./trips.js";

export const storageKey = "latchkey-apple";

const canceled = () => new Problem("Sign in with Apple was canceled.");

/** For the sign-in page, which may be in an app's sheet that allows no popup. It comes back to `takeAppleAnswer`. */
export async function leaveForApple() {
  const { url, ...request } = await prepare();
  await setOut(storageKey, request, url);
}

/** Returns a function that finishes the sign-in, if this page has just come back from Apple. */
export function takeAppleAnswer() {
  const trip = takeAnswered(storageKey);
  return trip && (() => verify(trip, trip.answer));
}

/** For a page that must keep its place. Call it straight from a press, or the browser blocks the popup. */
export async function askApple(token, signal) {
  const popup = window.open("", "_blank", "popup,width=480,height=680");
  if (!popup) throw new Problem("Your browser blocked Apple’s window. Allow popups for this site and try again.");
  try {
    const request = await prepare(token);
    popup.location = request.url;
    return await verify(request, await awaitAnswer(popup, request.state, signal), token);
  } finally {
    popup.close();
  }
}

async function prepare(token) {
  const [{ appleAuthorizationUrl }, { challengeId, nonce }] = await Promise.all([
    call("GET", "configuration"),
    call("POST", "challenge", { token, body: {} }),
  ]);
  if (!appleAuthorizationUrl) throw new Problem("Sign in with Apple works only in the app.");
  const state = crypto.randomUUID();
  return { challengeId, state, url: `${appleAuthorizationUrl}&${new URLSearchParams({ state, nonce })}` };
}

function awaitAnswer(popup, state, signal) {
  const listening = new AbortController();
  const timer = setInterval(() => popup.closed && listening.abort(), 250);
  return new Promise((resolve, reject) => {
    const hear = ({ source, origin, data }) => {
      if (source === popup && origin === location.origin && data?.state === state) resolve(data);
    };
    addEventListener("message", hear, { signal: listening.signal });
    for (const ending of [listening.signal, signal]) ending?.addEventListener("abort", () => reject(canceled()));
  }).finally(() => {
    clearInterval(timer);
    listening.abort();
  });
}

async function verify({ challengeId }, answer, token) {
  if (answer.error === "user_cancelled_authorize") throw canceled();
  if (!answer.id_token) throw new Problem("Apple couldn’t sign you in. Please try again.");
  const { id_token: identityToken, code: authorizationCode } = answer;
  const body = { challengeId, identityToken, authorizationCode, fullName: nameIn(answer) };
  const reply = await call("POST", "verify/apple", { token, body }).catch((error) => {
    if (error.code === "conflict") throw new Problem("That Apple Account belongs to another account here.");
    if (error.code === "invalid_credential") throw new Problem(`Apple’s answer wasn’t accepted. ${error.message}`);
    throw error;
  });
  if (!judge(reply)) throw new Problem("Apple’s answer wasn’t accepted. Please try again.");
  return reply;
}

/** `user` is not signed, so only the name is taken from it. */
function nameIn({ user }) {
  const text = (value) => (typeof value === "string" ? value : undefined);
  try {
    const { firstName, lastName } = JSON.parse(user).name;
    return { givenName: text(firstName), familyName: text(lastName) };
  } catch {
    return undefined;
  }
}
