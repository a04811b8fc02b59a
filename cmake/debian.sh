# shellcheck shell=sh
# What the packaging scripts ask of Debian: missing packages, and the mirror that apt uses.

fail() {
    printf '%s: %s\n' "${0##*/}" "$*" >&2
    exit 1
}

# install_missing PACKAGE...
install_missing() {
    command -v apt-get >/dev/null || fail "this needs Debian, with the packages $*"
    for package; do
        shift
        dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed' ||
            set -- "$@" "$package"
    done
    [ $# -gt 0 ] || return 0
    echo "Installing $*"
    sudo=sudo
    [ "$(id -u)" -ne 0 ] || sudo=
    $sudo apt-get update || echo 'Going on with the package lists that apt already has.'
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$@" ||
        fail "apt could not install $*"
}

# find_mirror CHOICE: sets release to this system's code name, and mirror to CHOICE or, if that
# is empty, to where apt gets that release from.
find_mirror() {
    release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
    mirror=$1
    [ -z "$mirror" ] || return 0
    # shellcheck disable=SC2016 # apt expands the field
    mirror=$(apt-get indextargets --format '$(REPO_URI)' "Codename: $release" 'Component: main' |
        head -n 1)
    [ -n "$mirror" ] || fail "apt knows no mirror of '$release'. Run apt-get update first."
}

# quietly LOG COMMAND...: shows the command's output only if it fails.
quietly() {
    log=$1
    shift
    "$@" >"$log" 2>&1 || {
        cat "$log" >&2
        fail "this failed: $*"
    }
}
