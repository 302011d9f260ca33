//! Reads a whole number, also in the forms `1.`, `1.0` and `1.000e+00`.

use super::error::Cause;

#[inline]
pub(super) fn whole(word: &str) -> Result<i64, Cause> {
    match *word.as_bytes() {
        [digit @ b'0'..=b'9'] | [digit @ b'0'..=b'9', b'.', b'0'] => Ok(i64::from(digit - b'0')),
        ref run if (1..=9).contains(&run.len()) && run.iter().all(u8::is_ascii_digit) => {
            Ok(run.iter().fold(0, |number, digit| 10 * number + i64::from(digit - b'0')))
        }
        _ => decimal(word),
    }
}

/// How many digits a whole number has before its point, unless it has a sign or an exponent.
#[inline]
pub(super) fn digits(word: &str) -> Option<usize> {
    let units = word.bytes().take_while(u8::is_ascii_digit).count();
    word.bytes().skip(units).all(|byte| matches!(byte, b'.' | b'0')).then_some(units)
}

/// Works on the digits, since a float would round `1.00000000000000000001` to a whole number.
fn decimal(word: &str) -> Result<i64, Cause> {
    let unsigned = word.strip_prefix(['+', '-']).unwrap_or(word);
    let (mantissa, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
    let (units, decimals) = mantissa.split_once(['.']).unwrap_or((mantissa, ""));
    let digits = units.bytes().chain(decimals.bytes());
    let exponent: i16 = exponent.parse().map_err(|_| Cause::NotANumber)?;
    if digits.clone().next().is_none() || !digits.clone().all(|digit| digit.is_ascii_digit()) {
        return Err(Cause::NotANumber);
    }

    let mut size: i64 = 0;
    for (digit, power) in digits.zip((i64::MIN..units.len() as i64 + i64::from(exponent)).rev()) {
        if digit != b'0' {
            let power = u32::try_from(power).map_err(|_| Cause::Fraction)?;
            let worth =
                10_i64.checked_pow(power).and_then(|one| one.checked_mul((digit - b'0').into()));
            size = worth.and_then(|worth| size.checked_add(worth)).ok_or(Cause::OutOfRange)?;
        }
    }
    Ok(if word.starts_with('-') { -size } else { size })
}
