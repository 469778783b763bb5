// Asking for a password, and for a new one.

import { call } from "./api.js";
import { register } from "./ceremonies.js";
import { FieldProblem, judge, Problem } from "./problems.js";

/** A password manager answers at once or not at all. */
const upgradePatience = 3000;

export const newPasswordField = {
  label: "New password",
  ifEmpty: "Enter a new password.",
  type: "password",
  autocomplete: "new-password",
  passwordrules: "minlength: 12; maxlength: 256;",
};

export async function checkPassword({ email, password, token }) {
  const reply = await call("POST", "verify/password", { token, body: { email, password } });
  if (judge(reply)) return reply;
  if (reply.failureReason === "MAX_ATTEMPTS_EXCEEDED") {
    throw new Problem("Too many wrong passwords. Wait a while, or use another way.");
  }
  throw new FieldProblem(email ? "That password doesn’t match that address." : "That password is wrong.");
}

/** The reply's `accessToken` takes the place of `token`. */
export function setPassword(password, token) {
  return call("POST", "user-authenticators/password", { token, body: { password } }).catch((error) => {
    throw error.code === "weak_password" ? new FieldProblem(error.message) : error;
  });
}

/** Lets the password manager that has just filled a password add a passkey, with no prompt. It never fails. */
export async function upgradeToPasskey(proof) {
  try {
    if (!(await PublicKeyCredential.getClientCapabilities()).conditionalCreate) return;
    await register(proof, { isConditional: true }, AbortSignal.timeout(upgradePatience));
  } catch {
    // The person asked for nothing, and is signed in either way.
  }
}
