export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** Leaves the page alone when nothing has changed, which is most frames. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** A row of buttons of which one is pressed. */
export function choiceButtons<Choice extends string>(
  row: HTMLElement,
  choices: readonly Choice[],
  first: Choice,
  choose: (choice: Choice) => void,
): void {
  const press = (chosen: Choice): void => {
    buttons.forEach((button, index) => (button.ariaPressed = String(choices[index] === chosen)));
    choose(chosen);
  };
  const buttons = choices.map((choice) => make('button', { onclick: () => press(choice) }, choice));
  row.append(...buttons);
  press(first);
}

export function themeColor(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}
