// @ts-types="npm:@types/stopword@2.0.3"
import { deu, fra, ita, nld, pol, porBr, ron, rus, spa, tur, ukr } from "stopword";

/** The words that carry no meaning in languages other than English. They load only for a prompt that may be in one. */
export const STOP_LISTS: string[][] = [ron, spa, fra, deu, ita, porBr, nld, pol, tur, rus, ukr];
