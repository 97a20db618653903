// The address of a git remote: where a repository's config has it, and one name for all its spellings.
import { absolute, portable } from "./store/paths.ts";

/** A remote's section in git's config: its name, and its lines. */
const SECTION = /^\s*\[remote\s+"(.*?)"\s*\]((?:.|\r?\n(?!\s*\[))*)/gim;
/** The address in such a section: quoted, or up to a comment. */
const URL_LINE = /^\s*url\s*=[ \t]*(?:"(.*)"|([^#;\r\n]*))/im;
/** `scheme://user:password@host:port/path`, with the host and the path. A careless password may hold a slash. */
const URL_FORM = /^[\w+.-]+:\/\/(?:[^/]*@|[^/]*:.*@)?([^/]*?)(?::\d*)?(?:\/([^?#]*).*)?$/;
/** `user@host:path`, with the host and the path. A single letter is a Windows drive. */
const SCP_FORM = /^(?:[^/]*@)?([^/:\\]{2,}):(.*)$/;
/** What a host puts before its name for one protocol only. */
const HOST_PREFIX = /^(?:www|ssh|altssh)\./;
/** What Azure DevOps adds to a repository's path: one part for ssh, another for https. */
const AZURE_PART = /(?<=^dev\.azure\.com)\/v3(?=\/)|\/_git(?=\/)/;
const GIT_ENDING = /\/?\.git$/i;

/** The address of `origin` or, if there is none, of the first remote. */
export function addressIn(config: string): string | undefined {
  const sections = [...config.matchAll(SECTION)].filter((section) => URL_LINE.test(section[2]));
  const chosen = sections.find((section) => section[1] === "origin") ?? sections[0];
  const [, quoted, bare] = URL_LINE.exec(chosen?.[2] ?? "") ?? [];
  return (quoted ?? bare)?.trim().replaceAll("\\\\", "\\") || undefined;
}

export function isFolderAddress(address: string): boolean {
  return !URL_FORM.test(address) && !SCP_FORM.test(address);
}

function unescaped(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/** Such as `github.com/owner/shop`, with no credential. A remote that is a folder, seen `from` another, is its path. */
export function remoteName(address: string, user: string, from: string): string {
  const bare = address.replace(/^\w+::/, "");
  const [, host, path = ""] = URL_FORM.exec(bare) ?? SCP_FORM.exec(bare) ?? [];
  if (!host) {
    const folder = host === undefined ? bare : `/${unescaped(path)}`;
    return portable(absolute(folder, user, () => from).replace(GIT_ENDING, ""), user);
  }
  const parts = unescaped(path).split("/").filter((part) => part && part !== "~");
  const name = [host, ...parts].join("/").toLowerCase();
  return name.replace(HOST_PREFIX, "").replace(AZURE_PART, "").replace(GIT_ENDING, "");
}
