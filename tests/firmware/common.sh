# What `run` and `costs` share. `.ci/install` fetches the tools.
# shellcheck shell=bash disable=SC2034 # The scripts that source this use its variables.
tools=$PWD/../../target/tools
export PATH=$tools/cross/bin:$tools/bin:$PATH RUSTC_BOOTSTRAP=1 CARGO_TARGET_DIR=$PWD/target

m0=thumbv6m-none-eabi
big_endian=armebv7r-none-eabi
avr="avr-none"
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
cross() {
    local no_libc=()
    [[ $2 != "$arm64" ]] || no_libc=(-Zbuild-std-features=compiler-builtins-mem)
    cargo "$1" --quiet --locked --release -Zbuild-std=core "${no_libc[@]}" --target "${@:2}"
}

# microbit IMAGE QEMU-OPTION...
microbit() {
    timeout 600 qemu-system-arm -M microbit -nographic -nic none \
        -semihosting-config enable=on,target=native \
        -kernel "target/$m0/release/examples/$1" "${@:2}" </dev/null
}
