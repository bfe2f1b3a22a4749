//! From a file's bytes to text with plain line ends.

use super::{check_file_size, check_size};
use crate::error::{Code, Error, Result};

/// The text of a file, with `\n` for every line end. It is UTF-16 if its byte-order mark says so,
/// and otherwise UTF-8 or Windows-1252. A file that is damaged in its own encoding is refused.
///
/// ```
/// assert_eq!(spieltisch::record::decode(b"\xff\xfea\0\r\0\n\0\xe4\0")?, "a\nä");
/// # Ok::<(), spieltisch::Error>(())
/// ```
pub fn decode(bytes: &[u8]) -> Result<String> {
    check_file_size(bytes.len())?;
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] => String::from_utf8(rest.to_vec()).ok(),
        _ => String::from_utf8(bytes.to_vec()).ok().or_else(|| windows_1252(bytes)),
    };
    let text = text.filter(|text| !text.contains('\0')).ok_or_else(unreadable)?;
    check_size(text.len())?;
    Ok(plain_line_ends(&text))
}

/// Text with `\n` for every line end. UTF-16 that was read as UTF-8 is refused as such.
pub(crate) fn normalize(text: &str) -> Result<String> {
    check_size(text.len())?;
    if text.contains('\0') {
        return Err(unreadable().in_record(1, ""));
    }
    Ok(plain_line_ends(text))
}

fn unreadable() -> Error {
    Code::BadRecord.because("unreadable_text", "This is no readable text. Save the file as UTF-8.")
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks() else { return None };
    char::decode_utf16(pairs.iter().copied().map(unit)).map(Result::ok).collect()
}

/// `None` for a file that is partly UTF-8, since either reading would garble the other part.
fn windows_1252(bytes: &[u8]) -> Option<String> {
    bytes.utf8_chunks().all(|chunk| chunk.valid().is_ascii()).then_some(())?;
    const FROM_0X80: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";
    let special = |byte| FROM_0X80.chars().zip(0x80_u8..).find(|&(_, code)| code == byte);
    Some(bytes.iter().map(|&byte| special(byte).map_or(byte.into(), |(c, _)| c)).collect())
}

fn plain_line_ends(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut after_return = false;
    for c in text.trim_start_matches('\u{feff}').chars() {
        match c {
            '\n' if after_return => {}
            '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => plain.push('\n'),
            _ => plain.push(c),
        }
        after_return = c == '\r';
    }
    plain
}
