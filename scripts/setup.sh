# Sourced by the other scripts: installs what is missing, saying so first.

cd "$(dirname "${BASH_SOURCE[0]}")/.."

BUILD_PACKAGES=(gcc libc6-dev pkg-config libasound2-dev)
WINDOW_PACKAGES=(libvulkan1 mesa-vulkan-drivers libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2
    libx11-xcb1 libwayland-client0)

need_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu. If something is missing, install your system's: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${Status}' "$package" 2>/dev/null) == *'ok installed'* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing system packages: ${missing[*]}" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "That needs root and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            exit 1
        fi
        as_root=(sudo)
    fi
    # One unreachable source must not stop an install from the others.
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "${missing[@]}" >&2
}

has_rust() {
    local found
    found=$(cargo --version 2>/dev/null | cut -d ' ' -f 2) && printf '%s\n' "$1" "$found" | sort -V -C
}

# Debian's and Ubuntu's own Rust is too old for Bevy, so it comes from rustup.
need_rust() {
    local version
    version=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
    has_rust "$version" && return
    export PATH="${CARGO_HOME:-$HOME/.cargo}/bin:$PATH"
    has_rust "$version" && return
    export RUSTUP_TOOLCHAIN=$version
    if ! command -v rustup >/dev/null; then
        need_packages curl ca-certificates
        echo "Installing rustup, from https://sh.rustup.rs, into your home folder" >&2
        curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs |
            sh -s -- -y --no-modify-path --default-toolchain none
    fi
    if [[ $(rustup toolchain list) != *"$version"* ]]; then
        echo "Installing Rust $version" >&2
        rustup toolchain install "$version" --profile minimal --component clippy,rustfmt
    fi
}

# Sets `cache` to a folder outside the clone if there is room for one, since what is kept there is slow to make.
find_cache() {
    cache=${XDG_CACHE_HOME:-${HOME:-/nonexistent}/.cache}/papermachine
    mkdir -p "$cache" 2>/dev/null && [[ -w $cache ]] || cache=$PWD/target/ci
}

need_python() {
    need_packages python3 python3-venv
    find_cache
    [[ -x $cache/python/bin/pip ]] || python3 -m venv "$cache/python"
    export PATH=$cache/python/bin:$PATH
    pip install --quiet --disable-pip-version-check --requirement scripts/requirements.txt
}
