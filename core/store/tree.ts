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

/** A test of paths against a file in gitignore syntax. If that file cannot be read this fails, and hides nothing less. */
export async function ignoreTest(file: string): Promise<(...forms: string[]) => boolean> {
  const text = readText(file, 1) ?? "";
  // Hypomnema's syntax has no exceptions and no character classes.
  const rules = file.endsWith(".hypoignore") ? text.replace(/[[\]]|^!/gm, "\\$&") : text;
  if (!/^\s*[^#\s]/m.test(rules)) return () => false;
  const { default: ignore } = await import("ignore");
  const lines = rules.replace(/^\ufeff/, "").normalize("NFC").split(/\r\n|\n|\r/);
  const matcher = ignore({ allowRelativePaths: true }).add(lines);
  // Of several ways to write one path, the first that a rule speaks of decides.
  return (...forms) => {
    const verdicts = forms.map((path) => matcher.test(path.normalize("NFC")));
    return verdicts.find(({ ignored, unignored }) => ignored || unignored)?.ignored ?? false;
  };
}
