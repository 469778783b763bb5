// Takes a person through passing or enrolling a method, and then through any second factor that is due.

import { call, Refusal } from "./api.js";
import { awaitApproval, Rejection, startApproval } from "./approvals.js";
import { askApple } from "./apple.js";
import { authenticate, enrolSecurityKey, register, touchSecurityKey } from "./ceremonies.js";
import { awaitLink, checkCode, postAddress, send } from "./codes.js";
import { make } from "./elements.js";
import { apple, approvalsNamed, authenticatorApp, emailLink, methodsNamed, passkey, password } from "./methods.js";
import { securityKey } from "./methods.js";
import { Offer } from "./offer.js";
import { checkPassword, newPasswordField, setPassword } from "./passwords.js";
import { Verdict } from "./problems.js";
import { askProvider } from "./provider.js";
import { describeAppKey } from "./secrets.js";

/**
 * Use one for one challenge. Each public method is a place to start, and returns the server's Verified reply.
 * It rejects when `signal` is aborted, or when nothing more can be done with the token. Other failures are shown.
 */
export class Verifier {
  #panel;
  #token;
  #offer;
  #username;
  #cancel;
  #onSent;
  #outcome;
  #settle;
  #isOver = false;

  /**
   * `offer` is the part of the reply to `GET action` that names methods and addresses. `cancel` is a link,
   * `{ label, run }`, for every step. `onSent` gets what `resume` needs, or `undefined` when nothing is awaited.
   * `username` is the address that a password goes with.
   */
  constructor(panel, { token, offer = {}, username, cancel, signal, onSent }) {
    this.#username = username;
    this.#panel = panel;
    this.#token = token;
    this.#offer = new Offer(offer);
    this.#cancel = cancel;
    this.#onSent = onSent;
    this.#outcome = new Promise((resolve, reject) => (this.#settle = { resolve, reject }));
    // It may be rejected before anyone has been given it.
    this.#outcome.catch(() => {});
    signal?.addEventListener("abort", () => this.#fail(signal.reason));
  }

  choose() {
    this.#begin();
    return this.#outcome;
  }

  /** Starts where a code or a link has already been sent. */
  resume({ methodId, address }) {
    this.#awaitSent(methodsNamed([methodId])[0], address);
    return this.#outcome;
  }

  /** Starts by asking for an address, or by showing a key for an authenticator app. */
  async enrol(method, title) {
    this.#showWait(title);
    await this.#add(method, { title });
    return this.#outcome;
  }

  /** Starts by showing a QR code, or by sending a push. */
  async approve(method) {
    this.#showWait(method.use);
    await this.#askDevice(method, this.#panel.signal).catch((error) => this.#fail(error));
    return this.#outcome;
  }

  /** Starts a sign-in, which has no token. `links` are for that first step. */
  signInWithPassword(links) {
    this.#askForPassword({ email: this.#username, links });
    return this.#outcome;
  }

  /** Starts from a reply that asks for a second factor. */
  continueFrom(reply) {
    this.#accept(reply);
    return this.#outcome;
  }

  // Choosing

  /** Nothing is sent, and no passkey is asked for, until the person presses something. */
  #begin() {
    if (this.#offer.isOnlyAnApp) this.#askForCode(authenticatorApp);
    else this.#showChoices();
  }

  #showChoices() {
    const step = this.#offer.describeChoices({
      use: (button, method) => this.#panel.act(button, (signal) => this.#use(method, signal)),
      add: (button, method) => this.#panel.act(button, (signal) => this.#add(method, { signal })),
    });
    this.#show({ ...step, offersOthers: false });
  }

  // Passing and enrolling

  async #use(method, signal) {
    if (method === passkey) return this.#accept(await authenticate(this.#token, signal, this.#offer.transaction));
    if (method.provider) return this.#awaitProvider(method.provider);
    if (approvalsNamed([method.id]).length > 0) return this.#askDevice(method, signal);
    if (method === securityKey) return this.#accept(await touchSecurityKey(this.#token, signal));
    if (method === apple) return this.#accept(await askApple(this.#token, signal));
    if (method === password) return this.#askForPassword();
    if (!method.sends) return this.#askForCode(method);
    await send(method, this.#token);
    signal.throwIfAborted();
    this.#awaitSent(method, this.#offer.addressOf(method));
  }

  async #add(method, { title = method.add, signal }) {
    if (method === passkey) return this.#accept(await register(this.#token, {}, signal));
    if (method === securityKey) return this.#accept(await enrolSecurityKey(this.#token, signal));
    if (method === password) return this.#askForNewPassword(title);
    if (method.address) return this.#askForAddress(method, title);
    const enrolment = await call("POST", `user-authenticators/${method.path}`, { token: this.#token });
    signal?.throwIfAborted();
    this.#askForCode(method, {
      title,
      text: ["Scan this with the app, then enter the code that it shows."],
      content: describeAppKey(this.#panel, enrolment),
    });
  }

  #askForAddress(method, title, value) {
    const run = async (address, signal) => {
      await postAddress(`user-authenticators/${method.path}`, method, address, this.#token);
      signal.throwIfAborted();
      this.#awaitSent(method, address, {
        label: `Change the ${method.address.field.label.toLowerCase()}`,
        run: () => this.#askForAddress(method, title, address),
      });
    };
    this.#show({
      title,
      text: [`We’ll send a ${method.sends} to check that it’s yours. ${method.address.hint ?? ""}`],
      field: { ...method.address.field, value },
      submit: { label: `Send ${method.sends}`, run },
    });
  }

  #askForPassword({ email, links } = {}) {
    const run = async (typed) => this.#accept(await checkPassword({ email, password: typed, token: this.#token }));
    this.#show({
      title: email ? "Enter your password" : this.#offer.title,
      text: email ? ["Signing in as ", make("bdi", { class: "strong" }, email), "."] : ["Enter your password."],
      field: { ...password.field, username: this.#username },
      submit: { label: "Continue", run },
      links,
    });
  }

  #askForNewPassword(title) {
    const run = async (typed) => this.#accept(await setPassword(typed, this.#token));
    this.#show({
      title,
      text: ["Use at least 8 characters. If it replaces a password, you’ll be signed out everywhere else."],
      field: { ...newPasswordField, username: this.#username },
      submit: { label: "Save password", run },
    });
  }

  #askForCode(method, step) {
    const run = async (code) => this.#accept(await checkCode(method, code, this.#token));
    const submit = { label: "Verify", run };
    this.#show({ title: this.#offer.title, text: [method.prompt], field: method.field, submit, ...step });
  }

  #awaitSent(method, address, correction) {
    const resend = async (signal) => {
      await send(method, this.#token);
      signal.throwIfAborted();
      // The watch on a link ends when it is declined, so it has to begin again.
      if (method === emailLink) this.#awaitSent(method, address, correction);
      this.#panel.showStatus(`We sent the ${method.sends} again.`);
    };
    const recipient = address ? make("bdi", { class: "strong" }, address) : method.address.unnamed;
    const again = { label: "Send again", run: (button) => this.#panel.act(button, resend) };
    const step = { title: method.sentTitle, links: [again, correction] };
    if (method === emailLink) {
      const text = ["Open the link that we sent to ", recipient, ", on any device. Then come back to this page."];
      this.#show({ ...step, text });
      this.#watch((signal, onTrouble) => awaitLink(method, this.#token, signal, onTrouble));
    } else {
      this.#askForCode(method, { ...step, text: ["Enter the code that we sent to ", recipient, "."] });
    }
    this.#onSent?.({ methodId: method.id, address });
  }

  async #askDevice(method, asking) {
    const { request, content, ...step } = await startApproval(method, this.#token);
    asking.throwIfAborted();
    const run = (button) => this.#panel.act(button, (signal) => this.#askDevice(method, signal));
    this.#show({ ...step, content: [...content, ...this.#offer.details], links: [{ label: "Try again", run }] });
    this.#watch((signal, onTrouble) => {
      const onClaim = () => signal.aborted || this.#panel.showStatus("Scanned. Now approve it on your phone.");
      const { transaction } = this.#offer;
      return awaitApproval(method, request, { token: this.#token, transaction, signal, onTrouble, onClaim });
    });
  }

  async #watch(wait) {
    const { signal } = this.#panel;
    const onTrouble = (error) => (error ? this.#panel.showProblem(error) : this.#panel.showStatus(""));
    try {
      await this.#accept(await wait(signal, onTrouble));
    } catch (error) {
      if (!signal.aborted) this.#panel.showProblem(error);
    }
  }

  /** A provider's page can hide that its window was closed, so the person is given a way to open another. */
  async #awaitProvider(provider) {
    const links = [{ label: "Open it again", run: () => this.#awaitProvider(provider) }];
    this.#show({ title: this.#offer.title, text: [`Finish in the window that opened for ${provider.name}.`], links });
    const { signal } = this.#panel;
    try {
      await this.#accept(await askProvider(provider, this.#token, signal));
    } catch (error) {
      if (!signal.aborted) this.#panel.showProblem(error);
    }
  }

  // Ending

  async #accept(reply) {
    if (this.#isOver) return;
    this.#showWait(this.#offer.title);
    if (reply.isVerified) {
      this.#isOver = true;
      this.#settle.resolve(reply);
      return;
    }
    if (reply.enrollableVerificationMethods) return this.#beginEnrolment(reply);
    // The addresses are only for show, so the first factor is not wasted if they can't be had.
    const addresses = await call("GET", "action", { token: reply.token }).catch(() => ({}));
    const { maskedEmail, maskedPhoneNumber, providers } = addresses;
    this.#token = reply.token;
    const verificationMethods = reply.allowedVerificationMethods;
    const { accountExists } = reply;
    const title = accountExists ? "You already have an account" : "One more step";
    this.#offer = new Offer({ verificationMethods, maskedEmail, maskedPhoneNumber, providers, accountExists }, title);
    this.#begin();
  }

  /** @param {{ token: string, enrollableVerificationMethods: string[] }} step What must be added to go on. */
  #beginEnrolment({ token, enrollableVerificationMethods }) {
    this.#token = token;
    this.#offer = new Offer({ enrollableVerificationMethods });
    if (enrollableVerificationMethods.includes(password.id)) this.#askForNewPassword("Your password has to change");
    else this.#showChoices();
  }

  #fail(error) {
    this.#isOver = true;
    this.#settle.reject(error);
  }

  #showWait(title) {
    this.#show({ title, text: ["One moment…"], offersOthers: false });
  }

  #show({ links = [], offersOthers = true, ...step }) {
    if (this.#isOver) return;
    const hasOthers = offersOthers && this.#offer.count > 1;
    const others = hasOthers && { label: "Use another way", run: () => this.#showChoices() };
    const onFailure = (error) => {
      const isFinal =
        [Verdict, Rejection].some((kind) => error instanceof kind) ||
        (error instanceof Refusal && [401, 403].includes(error.status));
      if (isFinal) this.#fail(error);
      return isFinal;
    };
    this.#onSent?.(undefined);
    this.#panel.show({ ...step, links: [...links, others, this.#cancel], onFailure });
  }
}
