// What the pages share. Text only ever goes in through textContent, so it can never become markup.

import { explain } from "./problems.js";

const longestName = 256;

export const byId = (id) => document.getElementById(id);

export function showStatus(text) {
  byId("problem").textContent = "";
  byId("status").textContent = text;
}

export function showProblem(error) {
  byId("status").textContent = "";
  byId("problem").textContent = explain(error);
}

/**
 * Returns a function that runs one action at a time, and ignores a press that comes during another.
 * The button is not `disabled` meanwhile, because that would take the keyboard's focus away from it.
 */
export function makePerformer() {
  let isBusy = false;
  return async (button, action) => {
    if (isBusy) return;
    isBusy = true;
    button.classList.add("working");
    button.setAttribute("aria-disabled", "true");
    try {
      await action();
    } finally {
      isBusy = false;
      button.classList.remove("working");
      button.removeAttribute("aria-disabled");
    }
  };
}

export const perform = makePerformer();

/** Replaces this page. It never resolves, so the action that called it stays busy to the end. */
export function leaveFor(url) {
  location.replace(url);
  return new Promise(() => {});
}

/** Returns the field's trimmed text, or else null, with the fault shown beside the field. */
export function readName(input, { ifEmpty }) {
  const name = input.value.trim();
  let fault = name ? "" : ifEmpty;
  if (/\p{Cc}/u.test(name)) fault = "Leave out tabs and other control characters.";
  if (new TextEncoder().encode(name).length > longestName) fault = "That’s too long. Use a shorter name.";
  markField(input, fault);
  if (!fault) return name;
  input.focus();
  input.addEventListener("input", () => markField(input, ""), { once: true });
  return null;
}

export function markField(input, fault) {
  input.setAttribute("aria-invalid", String(Boolean(fault)));
  byId(`${input.id}-problem`).textContent = fault;
}

// A page that the Back button restores from memory may show a session that has since ended.
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});
