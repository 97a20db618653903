#!/bin/sh
# Carries footnote's sync files to and from a git remote. "footnote install" writes this file anew each time.
# Git never sees a live file and never merges: footnote writes out what travels, and merges what arrives.
#
# Usage: sync.sh PROGRAM DATA_FOLDER start|stop, with the hook's input on standard input.
program=$1
data=$2
when=$3
here=$(dirname "$0")
carried=$data/sync/carried
old=$data/sync/old
branch=footnote-sync
theirs=refs/remotes/sync

# What a background hook prints goes to the model.
exec >/dev/null 2>&1
umask 077

# shellcheck disable=SC2046 # The names of git's variables hold no spaces.
unset $(git rev-parse --local-env-vars) GIT_NAMESPACE GIT_LITERAL_PATHSPECS GIT_NOGLOB_PATHSPECS GIT_GLOB_PATHSPECS
export FOOTNOTE_HOME="$data" GIT_DIR="$here/git" GIT_WORK_TREE="$carried" LC_ALL=C
export GIT_AUTHOR_NAME=footnote GIT_AUTHOR_EMAIL=footnote@localhost
export GIT_COMMITTER_NAME=footnote GIT_COMMITTER_EMAIL=footnote@localhost
# Nobody is there to answer a question about a password or a host key.
export GIT_TERMINAL_PROMPT=0 GIT_ASKPASS='' GCM_INTERACTIVE=never SSH_ASKPASS=false SSH_ASKPASS_REQUIRE=force

# The user's git settings may say how to reach the remote, and nothing else.
plain_git() {
  git -c core.hooksPath=/dev/null -c core.fsmonitor= -c core.symlinks=false -c core.sparseCheckout=false \
    -c core.ignoreStat=false -c gc.autoDetach=false -c maintenance.autoDetach=false "$@"
}

# Runs fetch or push. With no address of its own, sync uses the origin of a repository in the data folder.
reach() (
  verb=$1
  shift
  cd "$data" || exit
  if [ -s "$here/remote" ]; then
    set -- "$verb" -q --recurse-submodules=no "$(cat "$here/remote")" "$@"
  else
    set -- -c include.path="$data/.git/config" "$verb" -q --recurse-submodules=no origin "$@"
  fi
  if [ -z "$GIT_SSH_COMMAND$GIT_SSH$(git config core.sshCommand; git config -f .git/config core.sshCommand)" ]; then
    export GIT_SSH_COMMAND='ssh -o BatchMode=yes -o ConnectTimeout=20 -o ServerAliveInterval=20'
  fi
  plain_git -c http.lowSpeedLimit=1 -c http.lowSpeedTime=60 -c push.gpgSign=false "$@"
)

commit_of() {
  git rev-parse -q --verify "$theirs/$1^{commit}"
}

# Writes those of the index's files that match the patterns and are not there yet. It replaces none.
write_missing() {
  plain_git ls-files -z --deleted -- "$@" | plain_git checkout-index -z -u --stdin
}

prepare() {
  mkdir -p "$carried" "$GIT_DIR/info" && cd "$carried" || return
  # Only one sync runs at a time, so a lock is left over from one that was killed.
  find "$GIT_DIR" -name '*.lock' -exec rm -f {} +
  # A remote in a folder has no server to clean up after a push that was killed, and a live push is done in a moment.
  remote=$(cat "$here/remote" 2>/dev/null)
  [ ! -d "$remote" ] || find "$remote/refs/heads/$branch.lock" -mmin +1 -exec rm -f {} + 2>/dev/null
  plain_git init -q --template= && echo '* -text -filter -ident -working-tree-encoding' >"$GIT_DIR/info/attributes"
}

# Copies what an older footnote had on the main branch at one commit to a folder, whole or not at all.
unpack_old() (
  export GIT_INDEX_FILE="$old/index" GIT_WORK_TREE="$old/partial"
  rm -rf "$GIT_WORK_TREE" "$GIT_INDEX_FILE" "$GIT_INDEX_FILE.lock" "${old:?}/$2"
  mkdir -p "$GIT_WORK_TREE" && cd "$GIT_WORK_TREE" && plain_git read-tree "$1" || exit
  # A symbolic link would be written as a file that holds its target. Mode 0 takes it out of the index.
  plain_git ls-files --stage | sed -n 's/^120000 /0 /p' | plain_git update-index --index-info &&
    write_missing learning-log.md learning-history.tsv config.txt lessons wiki && cd .. && mv partial "$2"
)

take_over() {
  main=$(commit_of main) || return 0
  [ "$main" != "$(cat "$old/taken" 2>/dev/null)" ] || return 0
  # Any other repository's main branch is none of footnote's business.
  [ -n "$(git rev-list -1 --author=footnote@localhost "$main")$(git ls-tree "$main" learning-log.md)" ] || return 0
  # Where this machine last agreed with that branch tells its own changes from those of the others.
  if [ ! -e "$old/taken" ] && agreed=$(git --git-dir="$data/.git" merge-base HEAD origin/main 2>/dev/null) &&
    git cat-file -e "$agreed" 2>/dev/null; then
    unpack_old "$agreed" agreed || return
  fi
  unpack_old "$main" latest && echo "$main" >"$old/taken"
}

# An older footnote could commit its backup of Claude Code's settings. The list is for "footnote doctor".
list_leaks() {
  for repository in "$GIT_DIR" "$data/.git"; do
    git --git-dir="$repository" rev-list -1 --exclude="$theirs/$branch" --all --full-history -- 'backups/settings-*'
  done >"$data/sync/leaks" 2>/dev/null
}

receive() {
  if tip=$(commit_of "$branch"); then plain_git read-tree --reset "$tip"; else plain_git read-tree --empty; fi &&
    write_missing ':(glob)*/[0-9a-f][0-9a-f]/[0-9a-f]*' && take_over
}

commit() {
  plain_git add --force --ignore-removal . && tree=$(plain_git write-tree) || return
  next=$tip
  if [ "$tree" != "$(git rev-parse -q --verify "$tip^{tree}")" ]; then
    next=$(plain_git commit-tree --no-gpg-sign -m Sync ${tip:+-p "$tip"} "$tree")
  fi
}

# Each step is named before it runs, so that footnote can tell which one failed.
attempt() {
  step=git && prepare || return
  # With a * a branch may be missing, as both are in a new remote.
  step=fetch && reach fetch --prune --no-tags "+refs/heads/$branch*:$theirs/$branch*" "+refs/heads/main*:$theirs/main*" || return
  step=git && receive || return
  step=merge && "$program" sync merge || return
  step=git && commit || return
  step=push && { [ "$next" = "$tip" ] || reach push "$next:refs/heads/$branch"; } || return
  step=finished
}

# Another machine may have pushed just now. And git's own folder, if it is damaged, can be had again from the remote.
is_worth_retrying() {
  [ "$step" != merge ] || return
  if git fsck --no-dangling >/dev/null 2>&1; then [ "$step" = push ]; else rm -rf "$GIT_DIR"; fi
}

carry() {
  for _ in 1 2 3; do
    said=$(attempt 2>&1; printf '\n%s' "$step")
    step=$(printf '%s' "$said" | tail -n 1)
    if [ "$step" = finished ] || ! is_worth_retrying; then break; fi
  done </dev/null
  (cd "$carried" && list_leaks)
  # What git said may quote the address with its password, so it goes to no file.
  printf '%s' "$said" | "$program" sync end
}

# "begin" answers only if there is something to do, and then holds the system's lock until this pipe closes.
"$program" sync begin "$when" | { read -r _ && carry; }
exit 0
