#!/usr/bin/env bash
# Gradescope runs this once, as root, to make the image. The base image's own QEMU and compilers would not give the
# server's scores, so Debian's are unpacked into a root of their own. The base only needs apt.
set -euo pipefail
umask 022
source=/autograder/source
root=/opt/cpb
# It sets `release`, `packages` and `plugin`.
. $source/tools.sh

# unpack RELEASE PACKAGE...: with all that they depend on, checked against Debian's keys. None of their scripts runs.
unpack() {
  local state
  state=$(mktemp -d)
  mkdir -p "$state"/{lists/partial,archives/partial,none}
  install -m 644 $source/debian-archive-keyring.gpg "$state/keys.gpg"
  chmod 755 "$state"
  echo "deb [signed-by=$state/keys.gpg] http://deb.debian.org/debian $1 main" >"$state/sources.list"
  shift
  local apt=(apt-get -qq -o Acquire::Retries=5 -o Acquire::Languages=none -o Dir::State::status=/dev/null
    -o Dir::State="$state" -o Dir::State::lists="$state/lists" -o Dir::Cache="$state" -o Dir::Cache::archives="$state/archives"
    -o Dir::Etc::sourcelist="$state/sources.list" -o Dir::Etc::sourceparts="$state/none" -o Dir::Etc::preferencesparts="$state/none")
  "${apt[@]}" update
  "${apt[@]}" install --download-only --no-install-recommends "$@"
  ls -S "$state"/archives/*.deb | xargs -n 1 -P "$(nproc)" bash -o pipefail -c \
    "dpkg-deb --fsys-tarfile \$0 | tar -x -C $root --keep-directory-symlink --exclude-from $source/unneeded"
  rm -r "$state"
}

for folder in bin lib lib64 sbin; do
  mkdir -p $root/usr/$folder
  ln -sfn usr/$folder $root/$folder
done
mkdir -p $root/{dev,cpb/native}
# Tools run as another user. They start inside their own job's folder, and can pass through this one to no other.
install -d -m 700 $root/tmp
unpack "$release" coreutils dash findutils make sed $packages

cp -r $source/grader/. $root/cpb
chmod -R a+rX $root/cpb
chroot $root /usr/bin/env -i PATH=/usr/bin make --silent -C /cpb -f runners/build.mk -f wasm/build.mk \
  build/confine build/resident.so build/wasm/emcc.log $plugin
# A container may be unable to make devices, and the tools only read this one.
: >$root/dev/null
# Debian 12's Node is too old.
[ "$release" != bookworm ] || unpack trixie nodejs

# Better to fail now than on the first submission.
bash $source/run_autograder --try
