# shellcheck shell=bash
# What install and upgrade share. Each version of the site has a folder of its own, and the link
# `current` says which one runs.

DEPLOY=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
ROOT=/opt/cardsite
SETTINGS=/etc/cardsite.env
PYTHON=/usr/bin/python3
SITE=http://127.0.0.1:8000
FILES=(manage.py requirements.txt cardsite games help rules templates)
SECONDS_TO_START=300

# The terminal may have gone, and the work must still be finished.
say() { printf '%s\n' "$*" || true; }
fail() {
  say "$*" >&2
  exit 1
}

begin() {
  ((EUID == 0)) || fail "Run this with sudo."
  for file in "${FILES[@]}"; do
    [[ -e $1/$file ]] || fail "$1 does not hold cardsite's files: it has no $file."
  done
  umask 022
  exec 9>/run/cardsite-deploy.lock
  flock --nonblock 9 || fail "Another install or upgrade is running."
}

digest() { sha256sum | cut -c1-12; }

# Sets `release` to a folder that is ready to run the files in $1. The running site is not touched.
prepare() {
  local staging=$ROOT/staging environment revision
  environment=$ROOT/environments/$({ "$PYTHON" --version; cat "$1/requirements.txt"; } | digest)
  if [[ ! -e $environment/ready ]]; then
    say "Installing the libraries. This takes a minute or two ..."
    "$PYTHON" -m venv --clear "$environment"
    "$environment/bin/pip" install --quiet --disable-pip-version-check --no-cache-dir \
      --only-binary=:all: -r "$1/requirements.txt" ||
      fail "The libraries could not be installed: see above. The site is as it was."
    touch "$environment/ready"
  fi

  rm -rf "$staging"
  mkdir -p "$staging/deploy" "$ROOT/releases"
  tar -C "$1" --exclude __pycache__ -c "${FILES[@]}" | tar -C "$staging" --no-same-owner -x
  cp "$DEPLOY/cardsite" "$DEPLOY/cardsite.service" "$staging/deploy"
  if [[ -e $1/.git && -e $staging/cardsite/version.py ]] &&
    revision=$(git -c safe.directory='*' -C "$1" log -1 --format='%cs, %h' 2>/dev/null); then
    sed -i "s/[$]Format:.*[$]/$revision/" "$staging/cardsite/version.py"
  fi
  chmod -R a+rX,go-w "$staging"
  ln -s "$environment" "$staging/.venv"
  release=$ROOT/releases/$(
    tar -C "$staging" --sort=name --mtime=@0 --mode=a=r -c . | digest
  )
  if [[ -e $release ]]; then
    rm -rf "$staging"
  else
    # The site's own user cannot write here, and would compile the source at every start.
    "$PYTHON" -m compileall -q -s "$staging" -p "$release" "$staging" || true
    mv "$staging" "$release"
  fi
}

switch_to() {
  install -m 755 "$1/deploy/cardsite" /usr/local/bin/cardsite
  install -m 644 "$1/deploy/cardsite.service" /etc/systemd/system/cardsite.service
  ln -sfn "$1" "$ROOT/next"
  mv -T "$ROOT/next" "$ROOT/current"
  systemctl daemon-reload
}

ask() { curl --silent --fail --noproxy '*' --max-time 20 --output /dev/null "$@"; }

# Starts it unless it is running, and succeeds if it then shows its home page.
comes_up() {
  local give_up_at=$((SECONDS + SECONDS_TO_START)) name
  systemctl start cardsite 9>&- || return
  until ask "$SITE/readyz"; do
    systemctl is-active --quiet cardsite && ((SECONDS < give_up_at)) || return
    sleep 0.5
  done
  name=$(sed -nE "s/^[^#]*ALLOWED_HOSTS *= *[\"'.]*(https?:..)?([[:alnum:].-]+).*/\2/p" "$SETTINGS" |
    tail -1)
  ask --header "Host: ${name:-localhost}" --header "X-Forwarded-Proto: https" "$SITE/"
}

show_log() { journalctl --unit cardsite --lines 30 --no-pager --output cat >&2 || true; }

# Moves the site to `release`, or leaves it as it was.
upgrade() {
  before=$(readlink -f "$ROOT/current") backup=
  if [[ $release == "$before" ]]; then
    comes_up || { show_log; fail "This version is installed already, but it does not start."; }
    say "The site is running this version already."
    return
  fi
  RELEASE=$release cardsite check >/dev/null ||
    fail "The new version will not start: see above. The site is as it was."

  # From here a lost connection must not leave the site half way, and any other end goes back.
  trap '' HUP PIPE
  trap go_back EXIT
  say "Stopping the site, and backing it up ..."
  systemctl stop cardsite
  # After the stop, so that going back loses no move.
  local said back_up=(cardsite backup /var/lib/cardsite/upgrades/ --keep 3)
  # The old version cannot run once the server's own upgrade has brought another Python.
  said=$("${back_up[@]}" || RELEASE=$release "${back_up[@]}")
  backup=$(grep -om1 '/var/lib/cardsite/upgrades/[^ ]*\.zip' <<<"$said")
  say "Migrating, and starting the new version ..."
  switch_to "$release"
  # As serve would, but with no limit on how long it takes.
  cardsite shell --verbosity 0 --command 'from cardsite import startup; startup.migrate()'
  comes_up || { show_log; exit 1; }
  trap - EXIT

  remove_all_but "$release" "$before"
  say "The site is upgraded. The backup from before is $backup."
}

go_back() {
  trap '' INT TERM
  set +e
  say "The upgrade failed. Going back ..." >&2
  systemctl stop cardsite
  switch_to "$before"
  if [[ $backup ]] && ! cardsite restore "$backup" --replace >/dev/null; then
    fail "The data could not be put back, so the site is stopped. Mend what is named above, then run:
  sudo cardsite restore $backup --replace && sudo systemctl start cardsite"
  fi
  comes_up || { show_log; fail "The earlier version does not start either."; }
  remove_all_but "$before"
  fail "The earlier version is running again, with the data as it was."
}

remove_all_but() {
  local kept=" $* " folder
  for folder in "$@"; do kept+="$(readlink "$folder/.venv") "; done
  for folder in "$ROOT"/releases/* "$ROOT"/environments/*; do
    [[ $kept == *" $folder "* ]] || rm -rf "$folder"
  done
}
