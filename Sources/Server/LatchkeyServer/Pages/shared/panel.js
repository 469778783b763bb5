// Shows one step at a time in a page or a dialog: a heading, some words, and what the person can do about them.

import { make, makeButton } from "./elements.js";
import { makePerformer, markField } from "./page.js";
import { explain, FieldProblem } from "./problems.js";

export class Panel {
  #heading;
  #text = make("p", { id: "panel-text", class: "quiet" });
  #problem = make("p", { class: "message problem", role: "alert" });
  #status = make("p", { class: "message", role: "status" });
  #body = make("div");
  #input;
  #leaving;
  #perform;
  #onFailure;

  constructor(container, headingTag) {
    this.#heading = make(headingTag, { id: "panel-title", tabindex: "-1", "aria-describedby": this.#text.id });
    container.classList.add("panel");
    container.append(this.#heading, this.#text, this.#problem, this.#status, this.#body);
  }

  /**
   * `text` and `content` are lists of strings and elements. `field` is `{ label, ifEmpty }` and the input's attributes;
   * for a password, its `username` tells a password manager whose it is.
   * `submit` is `{ label, run }`, and `run` gets the field's text. `links` are `{ label, run }`, and can be pressed
   * even while an action is under way. `onFailure` returns true for an error that it has dealt with.
   */
  show({ title, text = [], content = [], field, submit, links = [], onFailure }) {
    this.clear();
    this.#leaving = new AbortController();
    this.#perform = makePerformer();
    this.#onFailure = onFailure;
    this.#heading.textContent = title;
    this.#text.replaceChildren(...text);
    const buttons = links.filter(Boolean).map(({ label, run }) => makeButton({ class: "link" }, run, label));
    this.#body.append(
      ...content,
      submit ? this.#makeForm(field, submit) : "",
      make("div", { class: "links" }, ...buttons),
    );
    // A phone's keyboard would cover what has to be read first.
    ((content.length === 0 && this.#input) || this.#heading).focus();
  }

  clear() {
    this.#leaving?.abort();
    this.#input = undefined;
    this.#body.replaceChildren();
    this.showStatus("");
  }

  /** Aborted when the step that is showing now gives way to another. */
  get signal() {
    return this.#leaving.signal;
  }

  /** Runs one action of this step at a time, and reports its failure unless the person has moved on. */
  act(button, action) {
    const { signal } = this;
    return this.#perform(button, async () => {
      this.showStatus("");
      if (this.#input) markField(this.#input, "");
      try {
        await action(signal);
      } catch (error) {
        if (!signal.aborted) this.showProblem(error);
      }
    });
  }

  showStatus(text) {
    this.#problem.textContent = "";
    // Writing the same words again would have a screen reader repeat them.
    if (this.#status.textContent !== text) this.#status.textContent = text;
  }

  showProblem(error) {
    if (this.#onFailure?.(error)) return;
    this.#status.textContent = "";
    if (error instanceof FieldProblem && this.#input) {
      markField(this.#input, error.message);
      this.#input.focus();
      this.#input.select();
    } else if (this.#problem.textContent !== explain(error)) {
      this.#problem.textContent = explain(error);
    }
  }

  #makeForm(field, submit) {
    const button = make("button", { class: "primary" }, submit.label);
    const form = make("form", { novalidate: "" }, ...(field ? this.#makeField(field) : []), button);
    const input = this.#input;
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.act(button, (signal) => {
        const value = input?.type === "password" ? input.value : input?.value.trim();
        if (value === "") throw new FieldProblem(field.ifEmpty);
        return submit.run(value, signal);
      });
    });
    return form;
  }

  #makeField({ label, ifEmpty, username, ...attributes }) {
    const id = "panel-field";
    const input = make("input", {
      id,
      required: "",
      autocapitalize: "none",
      autocorrect: "off",
      spellcheck: "false",
      "aria-describedby": `${this.#text.id} ${id}-problem`,
      ...attributes,
    });
    input.addEventListener("input", () => markField(input, ""));
    this.#input = input;
    const problem = make("p", { id: `${id}-problem`, class: "field-problem", role: "alert" });
    const owner = username ? [make("input", { autocomplete: "username", value: username, hidden: "" })] : [];
    return [...owner, make("label", { for: id }, label), input, problem];
  }
}
