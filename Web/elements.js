// `<latchkey-sign-in>` and `<latchkey-account>`. docs/guides/web.md is their manual.

import { Latchkey } from "./latchkey.js";
import { AccountScreen } from "./screens/account.js";
import { askForConsent } from "./screens/consent.js";
import { Messages } from "./screens/controls.js";
import { make } from "./screens/dom.js";
import { farewells } from "./screens/farewells.js";
import { SignInScreen } from "./screens/sign-in.js";
import { useWords } from "./screens/words.js";

/** @typedef {import("./sessions.js").State} State */

// A framework may import this on its server too, where there is nothing to extend.
const Base = globalThis.HTMLElement ?? Object;

/** @type {Map<string, Latchkey>} */
const clients = new Map();

/** @type {Map<string, Promise<import("./screens/words.js").Words>>} */
const catalogues = new Map();

/** @type {Set<ScreenElement>} */
const connected = new Set();

/**
 * Tries until the server answers, since there is nothing to say without them.
 * @param {string} url
 * @returns {Promise<import("./screens/words.js").Words>}
 */
async function fetchWords(url) {
  for (;;) {
    const words = await fetch(url).then((reply) => reply.json()).catch(() => undefined);
    if (words?.phrases) return words;
    console.warn(`Latchkey cannot load ${url}, and shows nothing until it can.`);
    await new Promise((resolve) => setTimeout(resolve, 3000));
  }
}

/** Shows a screen in its shadow tree while it is in a document, as the session's state asks. */
class ScreenElement extends Base {
  #body = make("div");
  /** @type {{ close: () => void } | undefined} */
  #screen;
  /** @type {(() => void) | undefined} */
  #unsubscribe;
  #url = "";
  #language = "";
  /** @type {Latchkey | undefined} */
  #latchkey;
  /** Where the phrases that are showing came from. */
  #wordsUrl = "";

  static observedAttributes = ["lang"];

  constructor() {
    super();
    const link = make("link", { rel: "stylesheet", href: new URL("./elements.css", import.meta.url).href });
    // Until the styles have come, it would flash unstyled.
    const frame = make("div", { hidden: "" }, this.#body);
    link.onload = () => (frame.hidden = false);
    link.onerror = () => {
      frame.hidden = false;
      // Putting it in again makes the browser ask again.
      setTimeout(() => this.shadowRoot?.prepend(link), 3000);
    };
    this.attachShadow({ mode: "open" }).append(link, frame);
  }

  /** @returns {Promise<void>} */
  async connectedCallback() {
    connected.add(this);
    // A framework may set the attributes just after it has put the element in.
    await undefined;
    if (!this.isConnected || this.#unsubscribe) return;
    try {
      // The server serves this file from its `/sdk/` folder.
      const url = this.getAttribute("server") ?? import.meta.url.replace(/\/sdk\/[^/]*$/, "");
      const redirectUrl = this.getAttribute("redirect-url") ?? location.origin + location.pathname;
      const key = `${url} ${redirectUrl}`;
      const latchkey = clients.get(key) ?? new Latchkey(url, { redirectUrl });
      clients.set(key, latchkey);
      // In a window that was opened for a provider, this hands the answer over.
      latchkey.pendingRedirect();
      [this.#url, this.#latchkey] = [url.replace(/\/+$/, ""), latchkey];
      this.#unsubscribe = latchkey.subscribe(() => this.#unsubscribe && this.#refresh());
      await latchkey.restore();
      await this.#refresh();
    } catch (error) {
      await this.#learnWords();
      this.tell().showProblem(error);
    }
  }

  /** @returns {void} */
  attributeChangedCallback() {
    if (this.#unsubscribe) this.#refresh();
  }

  /** @returns {Promise<void>} */
  async #refresh() {
    const latchkey = /** @type {Latchkey} */ (this.#latchkey);
    if (latchkey.state.status === "unknown") return;
    await this.#learnWords();
    if (this.#unsubscribe) this.update(latchkey, latchkey.state);
  }

  /**
   * The language is the person's own, then the page's, then the browser's.
   * @returns {Promise<void>}
   */
  async #learnWords() {
    const [latchkey, ofPage] = [this.#latchkey, this.closest("[lang]")?.getAttribute("lang") || undefined];
    if (latchkey) latchkey.language = ofPage;
    // A sign-in that is under way keeps the language that it began in.
    if (this.#screen instanceof SignInScreen && this.#screen.isBusy) return;
    const own = latchkey?.state.status === "signedIn" && latchkey.state.user.locale;
    const query = new URLSearchParams({ ui_locales: [own, ofPage].filter(Boolean).join(" ") });
    const url = (this.#wordsUrl = `${this.#url || import.meta.url.replace(/\/sdk\/[^/]*$/, "")}/sdk/phrases.json?${query}`);
    if (!catalogues.has(url)) catalogues.set(url, fetchWords(url));
    const words = await /** @type {Promise<import("./screens/words.js").Words>} */ (catalogues.get(url));
    if (url !== this.#wordsUrl) return this.#learnWords();
    useWords(words);
    if (this.#language && this.#language !== words.language && this.#screen) this.restart();
    this.#language = words.language;
    // The phrases are the whole page's, so another element's next step will be in them too.
    for (const each of connected) [each.#body.lang, each.#body.dir] = [words.language, words.direction];
  }

  /**
   * Makes way for the same screen in another language.
   * @returns {void}
   * @protected
   */
  restart() {
    this.clear();
  }

  /** @returns {void} */
  disconnectedCallback() {
    connected.delete(this);
    this.#unsubscribe?.();
    this.#unsubscribe = undefined;
    this.clear();
  }

  /**
   * Each element's own part. It may be called again with the same state.
   * @type {(latchkey: Latchkey, state: State) => void}
   * @protected
   */
  update() {}

  /**
   * @returns {{ close: () => void } | undefined}
   * @protected
   */
  get screen() {
    return this.#screen;
  }

  /**
   * @template {{ close: () => void }} Screen
   * @param {string} style
   * @param {(container: HTMLElement) => Screen} makeScreen
   * @returns {Screen}
   * @protected
   */
  show(style, makeScreen) {
    this.clear();
    return (this.#screen = makeScreen(this.#body.appendChild(make("div", { class: style, part: "screen" }))));
  }

  /**
   * @returns {Messages} Lines that take the screen's place.
   * @protected
   */
  tell() {
    const messages = new Messages();
    this.clear();
    this.#body.append(...messages.parts);
    return messages;
  }

  /**
   * @returns {void}
   * @protected
   */
  clear() {
    this.#screen?.close();
    this.#screen = undefined;
    this.#body.replaceChildren();
  }
}

/** Shows while nobody is signed in, and while terms are due. */
class SignInElement extends ScreenElement {
  /** @type {SignInScreen | undefined} */
  #welcoming;
  /** @type {SignInScreen | undefined} */
  #asking;

  /**
   * @param {Latchkey} latchkey
   * @param {State} state
   * @returns {void}
   * @protected
   */
  update(latchkey, state) {
    const [isWelcoming, isAsking] = [this.#welcoming, this.#asking].map((each) => each && each === this.screen);
    if (state.status === "unknown" || (isWelcoming && this.#welcoming?.isBusy && state.status === "signedIn")) return;
    const isReturning = state.status === "signedIn" && !isWelcoming && Boolean(latchkey.pendingRedirect());
    if (state.status === "signedOut" || isReturning) {
      // Someone who has just signed in at a provider means it, whoever has signed in here meanwhile.
      if (!isWelcoming) this.#welcome(latchkey, "reason" in state ? state.reason : "");
    } else if (!state.user.dueTerms) {
      if (this.screen && !latchkey.pendingRedirect()) this.#finish(state.user);
    } else if (!isAsking) {
      this.#asking = this.#showScreen(latchkey);
      this.#asking.showPanel(true);
      askForConsent(this.#asking.panel, latchkey, { terms: state.user.dueTerms });
    }
  }

  /**
   * A screen that has just signed someone in stays, since its going is what tells the page.
   * @returns {void}
   * @protected
   */
  restart() {
    this.#welcoming = this.#asking = undefined;
  }

  /**
   * @param {Latchkey} latchkey
   * @returns {SignInScreen}
   */
  #showScreen(latchkey) {
    // Another tab may have signed in while this one was busy.
    const update = () => void (this.isConnected && this.update(latchkey, latchkey.state));
    const onSignedIn = async () => {
      this.#welcoming = undefined;
      update();
    };
    return this.show("card welcome", (container) => new SignInScreen(container, latchkey, { onSignedIn, onSetback: update, showsBrand: true }));
  }

  /**
   * @param {Latchkey} latchkey
   * @param {string} reason
   * @returns {void}
   */
  #welcome(latchkey, reason) {
    this.#welcoming = this.#showScreen(latchkey);
    if (reason === "session_ended") this.#welcoming.welcome.messages.showStatus(farewells()["session-ended"]);
    this.#welcoming.open();
  }

  /**
   * @param {import("./sessions.js").User} user
   * @returns {void}
   */
  #finish(user) {
    this.clear();
    this.dispatchEvent(new CustomEvent("signed-in", { detail: { user }, bubbles: true, composed: true }));
  }
}

/** Shows while someone is signed in. */
class AccountElement extends ScreenElement {
  #userId = "";

  /**
   * @param {Latchkey} latchkey
   * @param {State} state
   * @returns {void}
   * @protected
   */
  update(latchkey, state) {
    if (state.status !== "signedIn") {
      if (this.screen) this.clear();
    } else if (!this.screen || state.user.id !== this.#userId) {
      this.#userId = state.user.id;
      this.show("account", (container) => this.#makeScreen(container, latchkey)).open();
    }
  }

  /**
   * @param {HTMLElement} container
   * @param {Latchkey} latchkey
   * @returns {AccountScreen}
   */
  #makeScreen(container, latchkey) {
    /** @type {import("./screens/account.js").Host["leave"]} */
    const leave = async (reason) => {
      if (reason?.startsWith("deleted")) this.tell().showStatus(farewells()[reason]);
    };
    const screen = new AccountScreen(container, latchkey, { leave });
    container.prepend(screen.signOutButton);
    return screen;
  }
}

for (const [name, element] of Object.entries({ "latchkey-sign-in": SignInElement, "latchkey-account": AccountElement })) {
  if (globalThis.customElements && !customElements.get(name)) customElements.define(name, element);
}
