// The methods that a person may use or add for one challenge, and the step in which they choose.

import { describeTransaction } from "./approvals.js";
import { make, makeButton, makeSymbol } from "./elements.js";
import { apple, approvalsNamed, authenticatorApp, methodsNamed, passkey, password, recoveryCode } from "./methods.js";
import { providerMethods } from "./provider.js";

export class Offer {
  #reply;
  #usable;
  #enrollable;

  /** `reply` is the part of the reply to `GET action` that names methods and addresses. */
  constructor(reply, title = "Confirm that it’s you") {
    const { verificationMethods: ids, enrollableVerificationMethods, providers, transaction } = reply;
    this.#reply = reply;
    this.transaction = transaction;
    this.title = transaction ? "Approve this request" : title;
    // Only a passkey is stronger than an approval.
    const usable = [...approvalsNamed(ids), ...methodsNamed(ids), ...providerMethods(providers)];
    this.#usable = usable.sort((a, b) => (b === passkey) - (a === passkey));
    // These protect no action by being added, so they belong on the account page.
    const elsewhere = [recoveryCode, password, apple];
    this.#enrollable = methodsNamed(enrollableVerificationMethods).filter((method) => !elsewhere.includes(method));
  }

  get count() {
    return this.#usable.length + this.#enrollable.length;
  }

  get isOnlyAnApp() {
    const everyday = this.#usable.filter((method) => method !== recoveryCode);
    return everyday.length === 1 && everyday[0] === authenticatorApp && this.#enrollable.length === 0;
  }

  get details() {
    return this.transaction ? [describeTransaction(this.transaction)] : [];
  }

  addressOf(method) {
    return method.address && this.#reply[method.address.maskedKey];
  }

  /** A step for a panel. `use` and `add` get the button that was pressed, and its method. */
  describeChoices({ use, add }) {
    const toUse = this.#usable.map((each) => makeChoice(each, each.use, this.addressOf(each) ?? each.about, use));
    const toAdd = this.#enrollable.map((each) => makeChoice(each, each.add, each.about, add));
    const makeList = (items) => make("ul", { class: "methods", role: "list" }, ...items);
    const isSetUp = toUse.length === 0 && toAdd.length > 0;
    const content = [...this.details, makeList(isSetUp ? toAdd : toUse)];
    if (!isSetUp && toAdd.length > 0) content.push(make("p", { class: "divider" }, "Or add a way"), makeList(toAdd));
    let text = isSetUp ? "Choose how you’ll confirm that it’s you." : "Choose how to continue.";
    if (this.transaction) text = "Check the details, then choose how to approve them.";
    if (this.#reply.accountExists) text = "Sign in once the way you did before. After that, both ways will work.";
    if (this.count === 0) text = "Your account has no way to confirm this. Contact support for help.";
    return { title: isSetUp ? "Protect your account" : this.title, text: [text], content };
  }
}

function makeChoice(method, label, about, onPress) {
  const words = make("span", {}, make("span", {}, label), make("bdi", { class: "quiet" }, about));
  const attributes = { "aria-label": label, "aria-description": about };
  return make("li", {}, makeButton(attributes, (button) => onPress(button, method), makeSymbol(method.symbol), words));
}
