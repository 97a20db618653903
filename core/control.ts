export type Control = "on" | "off";

const POLITE = "(?:please|pls|plz|ok|okay|hey|thanks|thank you|thx|ty|now|for now|again|claude)";
const COMMAND = new RegExp(
  `^(?:${POLITE} )*(?:(?:(?:turn |switch |/)?footnote|/learn|/footnote learn) (on|off)|` +
    `(?:turn|switch) (on|off) footnote|(stop|mute|pause|resume|unmute) footnote)(?: ${POLITE})*$`,
);

/** The control that a prompt is. A prompt that merely mentions one, or asks about one, is none. */
export function controlOf(prompt: string): Control | undefined {
  if (prompt.length > 200 || !/footnote|\/learn/i.test(prompt) || prompt.includes("?")) return undefined;
  const words = prompt.toLowerCase().replace(/[\s.,:;!`"'“”‘’*…–—-]+/g, " ").trim();
  const verb = COMMAND.exec(words)?.slice(1).find(Boolean);
  if (verb) return ["on", "resume", "unmute"].includes(verb) ? "on" : "off";
}

export const MUTED = 'muted. Type "footnote on" to resume.';
