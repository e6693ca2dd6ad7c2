export type Child = Node | string | false | undefined;
type Attributes = Readonly<Record<string, string | number | boolean | undefined>>;

const isPresent = (child: Child) => child !== false && child !== undefined;

/** Makes an element. A string child is always text, never markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  setAttributes(element, attributes);
  element.append(...children.filter(isPresent));
  return element;
}

/** `true` gives an empty attribute, and `false` or `undefined` none. */
export function setAttributes(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? '' : String(value);
    if (value === false || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
}

const updates = new WeakMap<Element, (() => void)[]>();
let isRefreshDue = false;

/** Has `update` called on every refresh for as long as the element is in the page, after those of its ancestors. */
export function live<Live extends Element>(element: Live, update: (element: Live) => void): Live {
  updates.set(element, [...(updates.get(element) ?? []), () => update(element)]);
  return element;
}

/** Brings the page up to date, once, when the code that is running has finished. */
export function refresh(): void {
  if (isRefreshDue) return;
  isRefreshDue = true;
  queueMicrotask(() => {
    isRefreshDue = false;
    updateTree(document.body);
  });
}

function updateTree(element: Element): void {
  for (const update of updates.get(element) ?? []) update();
  for (let child = element.firstElementChild; child; child = child.nextElementSibling) updateTree(child);
}

export const withAttributes = <Live extends Element>(element: Live, attributes: () => Attributes): Live =>
  live(element, () => setAttributes(element, attributes()));

export const shownIf = <Live extends Element>(isShown: () => boolean, element: Live): Live =>
  withAttributes(element, () => ({ hidden: !isShown() }));

export const withText = <Live extends Element>(element: Live, text: () => string): Live =>
  live(element, () => {
    const wanted = text();
    if (element.textContent !== wanted) element.textContent = wanted;
  });

/** Calls `act` only when one of the values is not what it was the time before. */
export function whenChanged(values: () => readonly unknown[], act: () => void): () => void {
  let before: readonly unknown[] | undefined;
  return () => {
    const now = values();
    if (before?.length === now.length && now.every((value, index) => value === before?.[index])) return;
    before = now;
    act();
  };
}

/** Builds an element's children again whenever `shape` changes. Focus goes back to the control of the same label. */
export function withChildren<Live extends HTMLElement>(
  element: Live,
  shape: () => readonly unknown[],
  build: () => Child[],
): Live {
  const labelOf = (control: Element | null) => control?.getAttribute('aria-label') ?? control?.textContent;
  const rebuild = () => {
    const focused = element.contains(document.activeElement) ? labelOf(document.activeElement) : undefined;
    element.replaceChildren(...build().filter(isPresent));
    if (!focused) return;
    const controls = [...element.querySelectorAll<HTMLElement>('button, input, select')];
    controls.find((control) => labelOf(control) === focused)?.focus();
  };
  return live(element, whenChanged(shape, rebuild));
}
