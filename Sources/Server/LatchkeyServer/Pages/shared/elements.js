// Builds the parts that several pages share, and that therefore are in no page's markup. A string is always text.

const svgNamespace = "http://www.w3.org/2000/svg";

/** An attribute or a child that is `undefined` or `false` is left out. */
export function make(tag, attributes = {}, ...children) {
  const isPresent = (value) => value !== undefined && value !== false;
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (isPresent(value)) element.setAttribute(name, value);
  }
  element.append(...children.filter(isPresent));
  return element;
}

export function makeButton(attributes, onPress, ...children) {
  const button = make("button", { type: "button", ...attributes }, ...children);
  button.addEventListener("click", () => onPress(button));
  return button;
}

/** Each fact is `[term, value]`. One with no value is left out. */
export function makeFacts(facts, attributes) {
  const line = (tag, text) => make(tag, {}, make("bdi", {}, text));
  const given = facts.filter(([, value]) => value);
  return make("dl", attributes, ...given.flatMap(([term, value]) => [line("dt", term), line("dd", value)]));
}

export function makeSymbol(name) {
  const [svg, use] = ["svg", "use"].map((tag) => document.createElementNS(svgNamespace, tag));
  svg.setAttribute("aria-hidden", "true");
  use.setAttribute("href", `assets/symbols.svg#${name}`);
  svg.append(use);
  return make("span", { class: "symbol" }, svg);
}
