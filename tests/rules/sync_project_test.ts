import assert from "node:assert/strict";
import { inScope, projectOf } from "../../core/project.ts";
import { addressIn, remoteName } from "../../core/remote.ts";
import { gitIn } from "../support/git.ts";
import { test } from "../support/home.ts";

const SPELLINGS = {
  "github.com/owner/shop": [
    "git@github.com:owner/shop.git",
    "github.com:/owner/shop",
    "ssh://git@github.com/owner/shop.git",
    "ssh://git@ssh.github.com:443/owner/shop.git/",
    "git+ssh://git@github.com:22/owner/shop",
    "git://github.com/owner/shop.git",
    "https://github.com/owner/shop",
    "https://GitHub.com/Owner/Shop.GIT",
    "http://www.github.com:80//owner/shop/",
    "https://ghp_secret@github.com/owner/shop.git",
    "https://me:p@ss:word@github.com/owner/shop.git",
    "https://me:pass/word@github.com/owner/shop.git",
    "https://github.com/owner/shop.git?access_token=secret",
    "me:secret@github.com:owner/shop.git",
  ],
  "dev.azure.com/org/my project/shop": [
    "https://org@dev.azure.com/org/My%20Project/_git/shop",
    "git@ssh.dev.azure.com:v3/org/My%20Project/shop",
  ],
  "box/shop": ["me@box:shop.git", "box:~/shop", "ssh://me@box/~/shop/.git"],
  "[::1]/shop": ["ssh://git@[::1]:2222/shop.git", "http://[::1]/shop"],
  "~/git/Shop": ["/home/me/git/Shop.git/", "file:///home/me/git/Shop.git", "../../git/Shop/.git", "~/git/Shop"],
  "C:/git/shop": ["C:\\git\\shop.git", "c:/git/shop"],
};

Deno.test("every spelling of a remote has one name, with no credential in it", () => {
  for (const [name, addresses] of Object.entries(SPELLINGS)) {
    for (const address of addresses) assert.equal(remoteName(address, "/home/me", "/home/me/work/shop"), name, address);
  }
});

Deno.test("the address is origin's, or the first remote's, however the config is typed", () => {
  const other = '[remote "upstream"]\n\turl = u\n';
  assert.equal(addressIn(`${other}[remote "origin"]\n\tpushurl = p\n\turl = o\n\turl = second\n`), "o");
  assert.equal(addressIn(`[core]\n\turl = no\n${other}[submodule "origin"]\n\turl = s\n`), "u");
  assert.equal(addressIn('\ufeff[Remote "origin"]\r\n\r\n  # url = old\r\n  URL=o ; why\r\n'), "o");
  assert.equal(addressIn('[remote "origin"] url = "C:\\\\my #1"'), "C:\\my #1");
  assert.equal(addressIn('[remote "origin"]\n\tfetch = x\n[branch "main"]\n\turl = b\n'), undefined);
});

test("a clone, its worktree and its submodule know their remotes, and what was filed under a path", (home) => {
  const repository = (name) => {
    const folder = home.folder(name);
    gitIn(home, folder, "init", "-q");
    gitIn(home, folder, "commit", "-q", "--allow-empty", "-m", "First");
    return folder;
  };
  const of = (path) => projectOf(home.folder(path), home.path);
  const shop = repository("work/shop");
  assert.equal(of("work/shop/src").id, "~/work/shop");

  gitIn(home, shop, "remote", "add", "origin", "https://me:secret@example.com/owner/shop.git");
  gitIn(home, shop, "worktree", "add", "-q", "../fix");
  gitIn(home, shop, "submodule", "add", "-q", repository("library"), "vendor");
  gitIn(home, `${shop}/vendor`, "remote", "set-url", "origin", "git@example.com:owner/library.git");
  const places = ["work/shop/src", "work/fix", "work/shop/vendor"].map(of);
  const [main, library] = ["example.com/owner/shop", "example.com/owner/library"];
  assert.deepEqual(places.map(({ id }) => id), [main, main, library]);
  for (const project of places) {
    assert.equal(project.root, shop);
    for (const scope of [main, "~/work/shop", shop]) assert.ok(inScope(scope, project, home.path), scope);
    for (const scope of [`${main}ping`, "~/work", "example.com/owner"]) assert.ok(!inScope(scope, project, home.path));
  }
  assert.ok(inScope("git@example.com:Owner/shop.git", places[0], home.path));
  assert.ok(!inScope(library, places[0], home.path));
});
