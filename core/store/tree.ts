import { list, readText } from "./read.ts";

export interface Tree {
  /** Paths from the top of the folder. */
  files: string[];
  /** Symlinks, which could lead anywhere, and hidden files and folders. */
  passedOver: { path: string; isLink: boolean }[];
}

/** Lists a folder to any depth, following no symlink. It gives up, incomplete, once it has more than `most` files. */
export function walk(root: string, most = Infinity): Tree {
  const tree: Tree = { files: [], passedOver: [] };
  const folders = [""];
  while (folders.length && tree.files.length <= most) {
    const folder = folders.pop()!;
    for (const { name, isFile, isDirectory, isSymlink } of list(`${root}/${folder}`)) {
      if (isSymlink || name.startsWith(".")) tree.passedOver.push({ path: folder + name, isLink: isSymlink });
      else if (isDirectory) folders.push(`${folder}${name}/`);
      else if (isFile) tree.files.push(folder + name);
    }
  }
  tree.files.sort();
  return tree;
}

/** Hypomnema's syntax has no exceptions and no character classes, and its `**` crosses folders wherever it stands. */
function fromHypomnema(line: string): string[] {
  const rule = line.trimEnd().replace(/[[\]]|^!/g, "\\$&");
  return [rule, rule.replace(/\*\*+/g, "*/**/*")];
}

/** A test of paths against a file in gitignore syntax. If that file cannot be read this fails, and hides nothing less. */
export async function ignoreTest(file: string): Promise<(...forms: string[]) => boolean> {
  const text = (readText(file, 1) ?? "").normalize("NFC");
  // Git would take an indent for a part of the name, and then hide nothing.
  const lines = text.split(/[\r\n]+/).map((line) => line.trimStart()).filter((line) => line && !line.startsWith("#"));
  if (!lines.length) return () => false;
  const { default: ignore } = await import("ignore");
  const rules = file.endsWith(".hypoignore") ? lines.flatMap(fromHypomnema) : lines;
  const matcher = ignore({ allowRelativePaths: true }).add(rules);
  // Of several ways to write one path, the first that a rule speaks of decides.
  return (...forms) => {
    const verdicts = forms.map((path) => matcher.test(path.normalize("NFC")));
    return verdicts.find(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false;
  };
}
