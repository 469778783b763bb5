// Sign in with Apple, and with other providers. A sign-in can leave the page. Anything else opens a window, because its
// token lives only in memory. The challenge never leaves this tab, so another browser's answer is useless here.

import { random, sha256 } from "./bytes.js";
import { canceled, LatchkeyError } from "./errors.js";
import { channelName, handOver, keepAnswer, keepDeparture, keptDeparture } from "./returns.js";

/** @typedef {import("./server.js").Server} Server */
/** @typedef {import("./server.js").Submit} Submit */
/** @typedef {import("./returns.js").Answer} Answer */
/** @typedef {import("./returns.js").Departure} Departure */
/** @typedef {{ provider?: string, redirectUrl: string, token?: string, authorization?: string, loginHint?: string, signal?: AbortSignal, submit?: Submit }} Asked With no `provider` it is Apple. */

/** Tells our answers from the page's own use of `state`. */
const mark = "latchkey-";
const answerFields = ["code", "state", "iss", "error", "error_description"];

/**
 * @param {Server} server
 * @param {Asked} asked
 * @returns {Promise<Departure>}
 */
async function start(server, { provider, redirectUrl, token, authorization, loginHint }) {
  if (provider) {
    const [state, nonce, codeVerifier] = [mark + random(), random(), random()];
    const body = { provider, redirectUrl, state, nonce, codeChallenge: await sha256(codeVerifier), authorization, loginHint };
    return { ...(await server.call("POST", "challenge/provider", { token, body })), provider, state, nonce, codeVerifier, redirectUrl, loginHint };
  }
  const { challengeId, nonce, configuration } = await server.call("POST", "challenge", { token, body: token ? {} : { isForSheet: true } });
  // It comes only without a token, and never from an older server.
  const { appleAuthorizationUrl } = configuration ? server.cache(configuration) : await server.configuration();
  if (!appleAuthorizationUrl) throw new LatchkeyError("unsupported", "Sign in with Apple works only in the app.");
  // Apple posts to the server's own page, which hands the answer to the origin that is named here, if that is allowed.
  const state = `${random()}~${location.origin}`;
  return { challengeId, state, url: `${appleAuthorizationUrl}&${new URLSearchParams({ state, nonce })}` };
}

/**
 * @param {Submit} submit
 * @param {Departure} departure
 * @param {Answer} answer
 * @param {string} [token]
 * @returns {Promise<any>}
 */
async function finish(submit, { provider, issuer, nonce, codeVerifier, redirectUrl, challengeId }, answer, token) {
  const { code, id_token: identityToken } = answer;
  if (["access_denied", "user_cancelled_authorize"].includes(answer.error)) throw canceled();
  const error = provider && answer.iss !== issuer ? "wrong_issuer" : answer.error;
  if (error || !(provider ? code : identityToken)) throw new LatchkeyError("provider_error", `The provider answered ${error}.`, { reply: { error } });
  if (provider) return submit("verify/provider", { token, body: { code, codeVerifier, nonce, redirectUrl } });
  return submit("verify/apple", { token, body: { challengeId, identityToken, authorizationCode: code, fullName: nameIn(answer) } });
}

/**
 * Apple's `user` is not signed, so only the name is taken from it.
 * @param {Answer} answer
 * @returns {object | undefined}
 */
function nameIn({ user }) {
  try {
    const { firstName, lastName } = JSON.parse(user).name;
    const [givenName, familyName] = [firstName, lastName].map((name) => (typeof name === "string" ? name : undefined));
    return { givenName, familyName };
  } catch {
    return undefined;
  }
}

/**
 * Call it straight from a press, or the browser blocks the window.
 * @param {Server} server
 * @param {Asked} asked
 * @returns {Promise<any>} The server's Verified reply.
 */
export async function askInWindow(server, asked) {
  const popup = open("about:blank", "_blank", "popup,width=520,height=700");
  if (!popup) throw new LatchkeyError("popup_blocked", "The browser blocked the window. Call this straight from a press.");
  const [channel, over] = [new BroadcastChannel(channelName), new AbortController()];
  const origin = asked.provider ? location.origin : new URL(server.url).origin;
  // A provider's page may cut the tie to its opener, which looks like a closed window. Apple's does not.
  const timer = setInterval(() => (asked.signal?.aborted || (!asked.provider && popup.closed)) && over.abort(), 250);
  try {
    const departure = await start(server, asked);
    if (over.signal.aborted) throw canceled();
    popup.location = departure.url;
    const answer = await new Promise((resolve, reject) => {
      const hear = (/** @type {any} */ event) => event.origin === origin && event.data?.state === departure.state && resolve(event.data);
      for (const source of [channel, window]) source.addEventListener("message", hear, { signal: over.signal });
      over.signal.onabort = () => reject(canceled());
    });
    channel.postMessage({ taken: departure.state });
    return await finish(asked.submit ?? server.post, departure, answer, asked.token);
  } finally {
    clearInterval(timer);
    over.abort();
    channel.close();
    popup.close();
  }
}

/**
 * @param {Server} server
 * @param {Asked} asked
 * @returns {Promise<never>}
 */
export async function leaveToAsk(server, asked) {
  const departure = await start(server, asked);
  if (asked.signal?.aborted) throw canceled();
  keepDeparture({ ...departure, page: location.href });
  location.assign(departure.url);
  // The Back button may bring this page back as it was, still waiting.
  return new Promise((_, reject) => addEventListener("pageshow", (event) => event.persisted && reject(canceled())));
}

/**
 * It is held in memory, so that an answer which this page load leaves unused can sign nobody in later.
 * @type {Departure | undefined}
 */
let answered;

/** @returns {void} */
export const dropAnswer = () => void (answered = undefined);

/**
 * Takes a provider's answer out of this page's URL, and keeps it or hands it over.
 * @returns {Departure | undefined} This tab's own, if it has been answered.
 */
export function answeredDeparture() {
  const url = new URL(location.href);
  if (url.searchParams.get("state")?.startsWith(mark)) {
    const answer = Object.fromEntries(url.searchParams);
    for (const field of answerFields) url.searchParams.delete(field);
    const left = keepAnswer(answer);
    if (!left) handOver(answer);
    // A provider comes back to an address that is listed, and so without the query and fragment that the page had.
    history.replaceState(history.state, "", left && new URL(left).pathname === url.pathname ? left : url);
  }
  const departure = keptDeparture();
  if (departure?.answer) {
    answered = departure;
    keepDeparture();
  }
  return answered;
}

/**
 * @param {Submit} submit
 * @returns {Promise<any>} The Verified reply if this tab has just come back, and otherwise nothing.
 */
export async function finishDeparture(submit) {
  const departure = answeredDeparture();
  if (!departure?.answer) return undefined;
  dropAnswer();
  return finish(submit, departure, departure.answer);
}
