# What `run`, `costs` and `budgets` share. `.ci/install` fetches the tools.
# shellcheck shell=bash disable=SC2034 # The scripts that source this use its variables.
tools=$PWD/../../target/tools
export PATH=$tools/cross/bin:$tools/bin:$PATH RUSTC_BOOTSTRAP=1 CARGO_TARGET_DIR=$PWD/target

m0=thumbv6m-none-eabi
m4=thumbv7em-none-eabi
big_endian=armebv7r-none-eabi
avr="avr-none"
wasm=wasm32-unknown-unknown
x86=x86_64-unknown-linux-gnu
# Not aarch64-unknown-none, which forbids unaligned access and so stores a vector a byte at a time.
arm64=aarch64-unknown-linux-gnu

# Debian's avr-gcc lacks -no-pie. rustc copes, but logs a warning at each link.
export RUSTC_LOG=error
export CARGO_TARGET_AVR_NONE_RUSTFLAGS=-Ctarget-cpu=atmega328p
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUSTFLAGS="-Clinker=rust-lld -Crelocation-model=static"

fail() {
    echo "firmware: $*" >&2
    exit 1
}

# cross COMMAND TARGET ARGUMENT...
# `compiler` may name one: `cross` is the current one, and `msrv` the oldest. By default clippy
# compiles this crate, since a run of its own would build `core` again for each target.
cross() {
    local core=(-Zbuild-std=core) clippy=clippy-driver
    [[ $2 != "$arm64" ]] || core+=(-Zbuild-std-features=compiler-builtins-mem)
    [[ $2 != "$x86" ]] || core=()
    [[ -z ${compiler:-} ]] || clippy=
    PATH=$tools/${compiler:-cross}/bin:$PATH RUSTC_WORKSPACE_WRAPPER=$clippy \
        cargo "$1" --quiet --locked --release "${core[@]}" --target "${@:2}"
}

# at_level LEVEL COMMAND TARGET ARGUMENT...
# `core` stays at level 3, as it is for everyone who does not build their own.
at_level() {
    local level=$1
    [[ $level == [0-9] ]] || level=\"$level\"
    cross "${@:2}" --config=profile.release.package.{stone-moves,firmware}.opt-level="$level"
}

# linux TARGET IMAGE QEMU-OPTION...
linux() {
    local processor=${1%%-*}
    timeout 600 "qemu-${processor%v7r}" "${@:3}" "target/$1/release/examples/$2"
}

# cortex_m TARGET IMAGE QEMU-OPTION...
cortex_m() {
    local -A board=([$m0]=microbit [$m4]=netduinoplus2)
    timeout 600 qemu-system-arm -M "${board[$1]}" -nographic -nic none \
        -semihosting-config enable=on,target=native \
        -kernel "target/$1/release/examples/$2" "${@:3}" </dev/null
}

# in_node IMAGE
in_node() {
    timeout 600 "$tools/node/bin/node" --no-warnings --eval '
        const host = new wasi.WASI({ version: "preview1" });
        const image = new WebAssembly.Module(fs.readFileSync(0));
        process.exit(host.start(new WebAssembly.Instance(image, host.getImportObject())));
    ' <"target/$wasm/release/examples/$1.wasm"
}

# table NAME TITLE...
table() {
    printf '<!-- %s -->\n\n' "$1"
    printf '| %s ' "${@:2}"
    printf '|\n| --- |%s\n' "$(printf ' ---: |%.0s' "${@:3}")"
}

# row CELL...
row() {
    printf '| %s ' "$@" | sed -E ':more; s/([0-9])([0-9]{3}[ ,])/\1,\2/; t more'
    echo '|'
}

end() {
    printf '\n<!-- end -->\n'
}
