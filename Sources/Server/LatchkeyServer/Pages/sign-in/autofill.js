// Offers the person's passkeys among the username field's suggestions.

import { requestChallenge } from "./ceremonies.js";
import { getCredential, supportsAutoFill, WrongAddress } from "./webauthn.js";

/** The part of a challenge's life for which it is offered. The rest is for the person to finish in. */
const usefulLife = 0.8;
const longestPause = 60_000;

export class AutoFill {
  #onChoice;
  #onWrongAddress;
  #request;
  #timer;
  #renewAt = 0;
  #attempts = 0;

  constructor({ onChoice, onWrongAddress }) {
    this.#onChoice = onChoice;
    this.#onWrongAddress = onWrongAddress;
  }

  start() {
    this.stop();
    // One long timer would stand still while the device sleeps, and the challenge would expire unnoticed.
    this.#timer = setInterval(() => this.#renewIfDue(), 1000);
    this.#renewIfDue();
  }

  /** Call this before any other passkey request: a browser allows one at a time. */
  stop() {
    clearInterval(this.#timer);
    this.#request?.abort();
    if (this.#request) this.#renewAt = 0;
    this.#request = undefined;
  }

  async #renewIfDue() {
    if (document.hidden || Date.now() < this.#renewAt) return;
    this.#request?.abort();
    this.#request = new AbortController();
    const { signal } = this.#request;
    this.#renewAt = Infinity;
    try {
      if (!(await supportsAutoFill())) return;
      const askedAt = Date.now();
      const challenge = await requestChallenge();
      if (signal.aborted) return;
      this.#renewAt = askedAt + challenge.options.timeout * usefulLife;
      const credential = await getCredential(challenge.options, { mediation: "conditional", signal });
      if (signal.aborted) return;
      this.#pause();
      this.#onChoice(challenge, credential);
    } catch (error) {
      // The person asked for nothing, so only a fault that will also stop the buttons is worth a message.
      if (signal.aborted) return;
      this.#pause();
      if (error instanceof WrongAddress) {
        this.#renewAt = Infinity;
        this.#onWrongAddress(error);
      }
    }
  }

  /** Waits longer each time, because some password managers answer or refuse without asking the person. */
  #pause() {
    this.#request = undefined;
    this.#renewAt = Date.now() + Math.min(1000 * 2 ** this.#attempts++, longestPause);
  }
}
