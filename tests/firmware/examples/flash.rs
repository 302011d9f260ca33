//! The smallest image that calls the method named by `METHOD`.

#![no_std]
#![no_main]

use core::hint::black_box;

use firmware::methods::{Method, named};

const METHOD: Method = named(env!("METHOD"));

firmware::entry!(main);

fn main() -> ! {
    loop {
        black_box(METHOD(&black_box([[1; 3]; 3])));
    }
}

#[panic_handler]
fn halt(_: &core::panic::PanicInfo) -> ! {
    loop {}
}
