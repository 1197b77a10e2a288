import { h, sign } from "./dom.js";
import { input } from "./input.js";
import { chooseLanguage, chosenLanguage, languages, say } from "./say.js";
import { redraw, tell } from "./shell.js";

/** @typedef {import("./dom.js").Props} Props */
/** @typedef {(() => unknown) | false | null | undefined} Press */

/**
 * A control that has come under the finger lets one press pass. After any other, the page is redrawn.
 * @param {() => unknown} act
 */
export const ifMeant = (act) => () => {
  if (input.stray) tell(say("Tap it again if you mean it."));
  else act();
  redraw();
};

/**
 * With nothing to do it is dimmed, and keeps the focus, as a disabled button would not.
 * @param {string} label @param {Press} press @param {Props & {sign?: string}} [props]
 */
export function button(label, press, { sign: name, ...props } = {}) {
  const onclick = press && ifMeant(press);
  return h(
    "button.button",
    { type: "button", key: label, onclick, "aria-disabled": press ? null : true, ...props },
    name && sign(name),
    label && h("span", label),
  );
}

/** One with only a sign. @param {string} label @param {string} sign @param {Press} press */
export function signButton(label, sign, press, props = {}) {
  return button("", press, { key: sign, sign, title: label, "aria-label": label, ...props });
}

/** @param {string} label @param {boolean} checked @param {false | ((on: boolean) => unknown)} change */
export function toggle(label, checked, change, tip = "") {
  const flip = () => change && change(!checked);
  const state = { "aria-checked": checked, "aria-disabled": change ? null : true };
  return h(
    "button.field",
    { type: "button", key: label, role: "switch", ...state, onclick: ifMeant(flip) },
    h("span", label, tip && h("small", tip)),
    h("span.switch"),
  );
}

/**
 * @param {string} label @param {string[]} choices @param {number} chosen
 * @param {(index: number) => unknown} change
 */
export function select(label, choices, chosen, change, tip = "") {
  /** @param {{currentTarget: HTMLSelectElement}} event */
  const onchange = (event) => {
    change(event.currentTarget.selectedIndex);
    redraw();
  };
  const options = choices.map((text, value) => h("option", { value }, text));
  return h(
    "label.field",
    h("span", label, tip && h("small", tip)),
    h("select", { value: chosen, onchange }, options),
  );
}

/** An arrow key changes a list at once, so a keyboard's choice waits to be applied. */
let wantedLanguage = chosenLanguage;

export function languageField() {
  const [codes, names] = [["", ...Object.keys(languages)], Object.values(languages)];
  const apply = wantedLanguage !== chosenLanguage && (() => chooseLanguage(wantedLanguage));
  const shown = Math.max(0, codes.indexOf(wantedLanguage));
  const field = select(say("Language"), [say("Automatic"), ...names], shown, (n) => {
    wantedLanguage = codes[n];
    if (input.kind !== "keyboard") chooseLanguage(wantedLanguage);
  });
  /** @param {KeyboardEvent} event */
  const onkeydown = ({ key, target }) =>
    key === "Enter" && target instanceof HTMLSelectElement && apply && apply();
  return h(
    "div.line.language",
    { onkeydown },
    sign("globe"),
    field,
    apply && button(say("Apply"), apply, { class: "primary" }),
  );
}

/**
 * One line of text, and a button that sends it.
 * @param {string} label @param {string} verb @param {(text: string) => unknown} submit
 * @param {Props} props Of the text box.
 */
export function textForm(label, verb, submit, props) {
  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  const onsubmit = (event) => {
    event.preventDefault();
    submit(String(new FormData(event.currentTarget).get("text")).trim());
  };
  return h(
    "form.text-form",
    { key: label, onsubmit },
    h("input", { name: "text", "aria-label": label, placeholder: label, required: true, ...props }),
    h("button.button.primary", verb),
  );
}

/** @param {string[]} rows @param {string} label */
export function qrCode(rows, label) {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ index, 0: run }) => `M${index} ${y + 0.5}h${run.length}`),
  );
  const viewBox = `-4 -4 ${rows.length + 8} ${rows.length + 8}`;
  return h(
    "svg.qr",
    { viewBox, role: "img", "aria-label": label },
    h("path", { d: runs.join("") }),
  );
}
