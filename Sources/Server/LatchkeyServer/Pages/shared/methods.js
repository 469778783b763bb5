// The ways to confirm who someone is, in the order in which they are offered: strongest first.

const codeField = { label: "Code", ifEmpty: "Enter the code.", class: "code", autocomplete: "one-time-code" };
const digits = { ...codeField, inputmode: "numeric" };

const email = {
  key: "email",
  maskedKey: "maskedEmail",
  unnamed: "your email address",
  field: { label: "Email address", ifEmpty: "Enter an email address.", inputmode: "email", autocomplete: "email" },
};

const phone = {
  key: "phoneNumber",
  maskedKey: "maskedPhoneNumber",
  unnamed: "your phone",
  hint: "Begin with + and the country code.",
  field: { label: "Phone number", ifEmpty: "Enter a phone number.", type: "tel", autocomplete: "tel" },
};

export const passkey = {
  id: "PASSKEY",
  name: "Passkey",
  symbol: "key",
  use: "Use a passkey",
  add: "Create a passkey",
  about: "Your face, fingerprint or screen lock",
};

export const securityKey = {
  id: "SECURITY_KEY",
  name: "Security key",
  symbol: "stick",
  use: "Use a security key",
  add: "Add a security key",
  about: "A key that you plug in or tap",
  allowsSeveral: true,
};

export const apple = {
  id: "APPLE_ID_TOKEN",
  name: "Apple Account",
  symbol: "person",
  use: "Continue with Apple",
  add: "Link your Apple Account",
  about: "Sign in with Apple",
};

export const password = {
  id: "PASSWORD",
  name: "Password",
  symbol: "lock",
  use: "Enter your password",
  add: "Set a password",
  about: "Goes with your email address",
  field: { label: "Password", ifEmpty: "Enter your password.", type: "password", autocomplete: "current-password" },
};

export const authenticatorApp = {
  id: "AUTHENTICATOR_APP",
  path: "totp",
  name: "Authenticator app",
  symbol: "clock",
  use: "Use your authenticator app",
  add: "Set up an authenticator app",
  about: "A code that changes every 30 seconds",
  prompt: "Enter the code that your authenticator app shows now.",
  field: digits,
};

export const emailCode = {
  id: "EMAIL_OTP",
  path: "email-otp",
  name: "Email address",
  symbol: "mail",
  use: "Email me a code",
  add: "Add an email address",
  about: "A code by email",
  sends: "code",
  sentTitle: "Check your email",
  address: email,
  field: digits,
};

export const emailLink = {
  id: "EMAIL_MAGIC_LINK",
  path: "email-magic-link",
  name: "Email address for links",
  symbol: "link",
  use: "Email me a link",
  add: "Set up email links",
  about: "A link by email, with nothing to type",
  sends: "link",
  sentTitle: "Check your email",
  address: email,
};

export const textCode = {
  id: "SMS",
  path: "sms",
  name: "Phone number",
  symbol: "message",
  use: "Text me a code",
  add: "Add a phone number",
  about: "A code by text message",
  sends: "code",
  sentTitle: "Check your messages",
  address: phone,
  field: digits,
};

export const recoveryCode = {
  id: "RECOVERY_CODE",
  path: "recovery-code",
  name: "Recovery codes",
  symbol: "list",
  use: "Use a recovery code",
  add: "Make recovery codes",
  about: "Saved codes that each work once",
  prompt: "Enter one of the recovery codes that you saved. Each works once.",
  field: { ...codeField, label: "Recovery code", autocomplete: "off" },
};

export const push = {
  id: "PUSH",
  path: "push",
  symbol: "phone",
  use: "Approve on your phone",
  about: "A request in the app",
};

export const qrCode = {
  id: "QR_CODE",
  path: "qr-code",
  symbol: "scan",
  use: "Scan a QR code",
  about: "With the app on your phone",
};

/** The methods that an app answers. It sets them up itself, so no page offers to. */
export function approvalsNamed(ids = []) {
  return [push, qrCode].filter(({ id }) => ids.includes(id));
}

const all = [passkey, securityKey, apple, authenticatorApp, emailCode, emailLink, textCode, password, recoveryCode];

/** Leaves out any method that these pages don't know. */
export function methodsNamed(ids = []) {
  return all.filter(({ id }) => ids.includes(id));
}
