export interface Finding {
  /** Only "broken" makes doctor exit with 1. */
  level: "ok" | "note" | "broken";
  text: string;
  remedy?: string;
}

export const ok = (text: string): Finding => ({ level: "ok", text });
export const note = (text: string, remedy: string): Finding => ({ level: "note", text, remedy });
export const broken = (text: string, remedy: string): Finding => ({ level: "broken", text, remedy });
