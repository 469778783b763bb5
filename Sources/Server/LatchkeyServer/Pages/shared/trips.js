// What a tab keeps while it is away at Apple or another provider. Each has a `key` of its own.

import { Problem } from "./problems.js";

/** Goes to `url`, and never resolves. `trip.state` is what the answer must carry back. */
export function setOut(key, trip, url) {
  try {
    sessionStorage.setItem(key, JSON.stringify({ ...trip, page: location.href }));
  } catch (cause) {
    throw new Problem("Your browser is blocking cookies. Allow them for this site.", { cause });
  }
  location.assign(url);
  return new Promise(() => {});
}

/** If this tab set out on the trip that `answer` ends, keeps the answer and returns the page that it left. */
export function keepAnswer(key, answer) {
  const trip = read(key);
  if (!trip || trip.state !== answer.state) return undefined;
  sessionStorage.setItem(key, JSON.stringify({ ...trip, answer }));
  return trip.page;
}

/** Forgets the trip, and returns it if it has an `answer`. */
export function takeAnswered(key) {
  const trip = read(key);
  if (trip) sessionStorage.removeItem(key);
  return trip?.answer && trip;
}

const mergeKey = "latchkey-merge";

/**
 * Keeps the proof of an account while the person signs in to the one that it is to join. With none, forgets it.
 * @param {string} [token]
 * @returns {void}
 */
export function keepMerge(token) {
  try {
    if (token) sessionStorage.setItem(mergeKey, JSON.stringify(token));
    else sessionStorage.removeItem(mergeKey);
  } catch (cause) {
    if (token) throw new Problem("Your browser is blocking cookies. Allow them for this site.", { cause });
  }
}

/** @returns {string | null} */
export function keptMerge() {
  return read(mergeKey);
}

function read(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key));
  } catch {
    return null;
  }
}
