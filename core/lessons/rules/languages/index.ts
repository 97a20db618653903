import { en } from "./en.ts";
import type { Language } from "./language.ts";
import { ro } from "./ro.ts";

export const LANGUAGES: Language[] = [en, ro];
