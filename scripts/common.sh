# Set-up that the scripts share. Each step does nothing when its work is done already.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
[ ! -d "$HOME/.cargo/bin" ] || PATH="$HOME/.cargo/bin:$PATH"

step() { printf '\n== %s (%d s in)\n' "$1" "$SECONDS" >&2; }

# Shows a command's output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || { printf '%s\n' "$output" >&2; return 1; }
}

fail() { printf '%s\n' "$1" >&2; exit 1; }

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

install_packages() {
    local package missing=()
    if ! command -v dpkg-query >/dev/null; then
        echo "Not Debian or Ubuntu; assuming that the equivalents of these are installed: $*" >&2
        return
    fi
    for package; do
        [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    step "Installing ${missing[*]}"
    as_root apt-get update -qq || fail "Could not install them. As root, run: apt-get install ${missing[*]}"
    quietly as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}"
}

# Whether Rust of this version can build the library.
is_recent() { sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml | cat - <(echo "$1") | sort -CV; }

# The distributions' default Rust is too old. Some of them have a recent one as cargo-web; the rest need rustup.
install_rust() {
    # Pinned, since each version brings new lints.
    local pinned=1.95.0
    ! is_recent "$(cargo --version 2>/dev/null | cut -d ' ' -f 2)" || return 0
    if command -v rustup >/dev/null; then
        step "Installing Rust $pinned with rustup"
        rustup toolchain install $pinned --profile minimal --component clippy,rustfmt --no-self-update
        export RUSTUP_TOOLCHAIN=$pinned
    # apt would remove a Rust that is there already.
    elif ! command -v rustc >/dev/null &&
        is_recent "$(LC_ALL=C apt-cache policy cargo-web 2>/dev/null | sed -n 's/ *Candidate: \([0-9]\)/\1/p')"; then
        install_packages ca-certificates cargo-web rust-web-clippy rustfmt-web
    else
        install_packages ca-certificates curl
        step "Installing rustup and Rust $pinned into ~/.cargo and ~/.rustup"
        curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path \
            --default-toolchain $pinned --profile minimal --component clippy,rustfmt
        PATH="$HOME/.cargo/bin:$PATH"
    fi
}

has_opencl_driver() {
    compgen -G '/etc/OpenCL/vendors/*.icd' >/dev/null || [[ $(PATH=$PATH:/sbin ldconfig -p) == *libnvidia-opencl* ]]
}

# What building and running C programs needs.
set_up_c() {
    local packages=(build-essential cmake pkg-config libstb-dev ocl-icd-libopencl1)
    has_opencl_driver || packages+=(pocl-opencl-icd)
    install_packages "${packages[@]}" "$@"
    install_rust
}

# Activates .venv.
use_python_tools() {
    if ! cmp -s requirements-dev.txt .venv/requirements-dev.txt; then
        install_packages python3 python3-venv
        step "Installing Python packages into .venv"
        python3 -m venv .venv
        .venv/bin/pip install --quiet --disable-pip-version-check -r requirements-dev.txt
        cp requirements-dev.txt .venv/
    fi
    source .venv/bin/activate
}

# Activates .venv, with the package built from this tree in it.
set_up_python() {
    use_python_tools
    step "Building the Python package"
    quietly maturin develop --profile "${CARGO_PROFILE:-release}"
}

# Builds the library and installs it into build/prefix. Arguments go to CMake.
install_library() {
    step "Building the library"
    quietly cmake -S . -B build/library -D CLVISION_TARGET_DIR="$PWD/target" "$@"
    cmake --build build/library --parallel "$(nproc)" -- --quiet
    quietly cmake --install build/library --prefix "$PWD/build/prefix"
}

# Builds a folder of programs against the installed library, into build/FOLDER. Further arguments go to the build.
build_against_library() {
    step "Building $1"
    quietly cmake -S "$1" -B "build/$1" -D CMAKE_PREFIX_PATH="$PWD/build/prefix"
    quietly cmake --build "build/$1" --parallel "$(nproc)" "${@:2}"
}

# Builds the OpenCL library of ctests/driver, and makes later commands use it.
use_test_driver() {
    install_packages opencl-c-headers
    mkdir -p build
    cc -O1 -Wall -Wextra -Werror -shared -fPIC ctests/driver/*.c -o build/libtest_driver.so -ldl -lpthread
    export OPENCV_OPENCL_RUNTIME=$PWD/build/libtest_driver.so
}
