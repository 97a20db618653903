/** Markup that is safe to put in a page. Anything else that goes into a template is escaped, and so stays text. */
export class Html {
  constructor(readonly text: string) {}
}

export type Content = Html | string | number | false | Content[];

function render(content: Content): string {
  if (content instanceof Html) return content.text;
  if (Array.isArray(content)) return content.map(render).join("");
  return content === false ? "" : `${content}`.replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}

export function markup(strings: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(strings.reduce((text, part, i) => text + render(values[i - 1]) + part));
}
