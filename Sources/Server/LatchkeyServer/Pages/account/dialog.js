// The account page's one modal dialog. The browser keeps the focus inside it, and hands it back on closing.

import { Refusal, SignedOut, Unreachable } from "./api.js";
import { byId, leaveFor, markField, perform, readName, showProblem, showStatus } from "./page.js";
import { Panel } from "./panel.js";
import { explain } from "./problems.js";

const dialog = byId("dialog");
const input = byId("dialog-name");
const confirm = byId("dialog-confirm");
const panel = new Panel(byId("dialog-panel"), "h2");

let current;

/**
 * `step()` returns what to show now: `{ text, button, field, isDestructive, run }`. It is asked again after every
 * `run` that leaves the dialog open. `field` is `{ label, ifEmpty }`, and `run` gets `{ name, signal }`:
 * the field's text, and a signal that is aborted when the person closes the dialog.
 * A first step with `runsAtOnce` is shown only if its `run` fails.
 */
export function openDialog({ title, name = "", step }) {
  current = { step, closing: new AbortController() };
  showStatus("");
  byId("dialog-title").textContent = title;
  byId("dialog-problem").textContent = "";
  input.value = name;
  markField(input, "");
  dialog.showModal();
  showStep();
  if (current.shown.runsAtOnce) byId("dialog-form").requestSubmit();
}

export function closeDialog() {
  current?.closing.abort();
  panel.clear();
  dialog.close();
}

/**
 * Gives the dialog over to `use(panel, cancel)` until the running step ends, when the form comes back as it was left.
 * `signal` is that step's, and `cancel` is a link that closes the dialog.
 */
export function usePanel(signal, use) {
  signal.throwIfAborted();
  showPanel(true);
  return use(panel, { label: "Cancel", run: closeDialog });
}

function showPanel(isShown) {
  panel.clear();
  byId("dialog-form").hidden = isShown;
  byId("dialog-panel").hidden = !isShown;
  dialog.setAttribute("aria-labelledby", isShown ? "panel-title" : "dialog-title");
  dialog.setAttribute("aria-describedby", isShown ? "panel-text" : "dialog-text");
}

function showStep() {
  showPanel(false);
  const { text, button, field, isDestructive } = (current.shown = current.step());
  byId("dialog-text").textContent = text;
  byId("dialog-field").hidden = !field;
  byId("dialog-label").textContent = field?.label ?? "";
  byId("dialog-cancel").textContent = button ? "Cancel" : "Close";
  confirm.hidden = !button;
  confirm.textContent = button ?? "";
  confirm.classList.toggle("destructive", Boolean(isDestructive));
  confirm.classList.toggle("primary", !isDestructive);
  if (field) input.select();
  (field ? input : button && !isDestructive ? confirm : byId("dialog-cancel")).focus();
}

byId("dialog-cancel").addEventListener("click", closeDialog);
dialog.addEventListener("cancel", closeDialog);

byId("dialog-form").addEventListener("submit", (event) => {
  event.preventDefault();
  const { field, run } = current.shown;
  const { signal } = current.closing;
  const name = field ? readName(input, field) : "";
  if (name === null) return;
  perform(confirm, async () => {
    byId("dialog-problem").textContent = "";
    try {
      await run({ name, signal });
    } catch (error) {
      if (error instanceof SignedOut) await leaveFor("./#session-ended");
      if (!signal.aborted) byId("dialog-problem").textContent = explain(error);
      else if (error instanceof Refusal || error instanceof Unreachable) showProblem(error);
    }
    if (!signal.aborted) showStep();
  });
});
