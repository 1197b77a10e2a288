// Building elements, and bringing those on screen into line with them.

import { withNamesIsolated } from "./names.js";

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | (Leaf | Leaf[])[]} Child */
/** @typedef {Record<string, unknown>} Props */

const SVG = "http://www.w3.org/2000/svg";
/** @type {WeakMap<Node, Props>} */
const propsOf = new WeakMap();

/**
 * Text is only ever text. `tag` may have classes, as in "p.faint". A `key` keeps an element,
 * with its focus, wherever it moves among its siblings. The props may be left out.
 * @param {string} tag @param {Props | Child} [first] @param {Child[]} rest
 */
export function h(tag, first, ...rest) {
  const [props, children] = isProps(first) ? [first, rest] : [{}, [first, ...rest]];
  const [name, ...classes] = tag.split(".");
  const element = ["svg", "use", "path"].includes(name)
    ? document.createElementNS(SVG, name)
    : document.createElement(name);
  for (const child of children.flat(2)) {
    if (child instanceof Node) element.append(child);
    else if (child || child === 0) element.append(withNamesIsolated(String(child)));
  }
  const names = [...classes, props.class].flat().filter(Boolean).join(" ");
  apply(element, { ...props, class: names || undefined });
  return element;
}

/** @param {Props | Child} value @returns {value is Props} */
const isProps = (value) => value?.constructor === Object;

/** @param {HTMLElement | SVGElement} element @param {Props} props */
function apply(element, props) {
  const old = propsOf.get(element) ?? {};
  for (const name of Object.keys({ ...old, ...props })) {
    const value = props[name];
    if (name.startsWith("on")) Reflect.set(element, name, handler(value));
    // A list shows what holds, and not a choice that came to nothing.
    else if (name === "value" && element instanceof HTMLSelectElement) {
      if (element.value !== String(value)) element.value = String(value);
    } else if (name === "key" || value === old[name]) continue;
    else if (name === "value" || name === "checked") Reflect.set(element, name, value);
    // The page's security policy forbids the attribute, and allows this.
    else if (name === "style") element.style.cssText = String(value ?? "");
    else if (value === undefined || value === null) element.removeAttribute(name);
    else if (name.startsWith("aria-")) element.setAttribute(name, String(value));
    else if (typeof value === "boolean") element.toggleAttribute(name, value);
    else element.setAttribute(name, String(value));
  }
  propsOf.set(element, props);
}

/** One that returned false would cancel its event. @param {unknown} act */
function handler(act) {
  return typeof act === "function" ? (/** @type {Event} */ event) => void act(event) : null;
}

/** @param {Node} node */
function identity(node) {
  const props = propsOf.get(node);
  return `${node.nodeName} ${props?.key ?? ""}`;
}

/**
 * Elements are changed, not replaced, so a finger, the focus and a screen reader keep their place.
 * @param {Element} shown @param {Element} wanted
 */
export function morphChildren(shown, wanted) {
  const unused = [...shown.childNodes];
  const children = [...wanted.childNodes].map((node) => {
    const at = unused.findIndex((old) => old === node || identity(old) === identity(node));
    // A canvas that was not made here has been painted already.
    if (at < 0 || (node instanceof HTMLCanvasElement && !propsOf.has(node))) return node;
    const [old] = unused.splice(at, 1);
    if ((old instanceof HTMLElement || old instanceof SVGElement) && node instanceof Element) {
      morphChildren(old, node);
      apply(old, propsOf.get(node) ?? {});
    } else if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
    return old;
  });
  for (const node of unused) node.remove();
  children.forEach((node, at) => {
    if (shown.childNodes[at] !== node) shown.insertBefore(node, shown.childNodes[at] ?? null);
  });
}

/** One of the window's signs, in the colour of the text. @param {string} name */
export function sign(name) {
  const use = h("use", { href: `signs.svg#${name}` });
  return h("svg.sign", { viewBox: "0 0 100 100", "aria-hidden": true }, use);
}
