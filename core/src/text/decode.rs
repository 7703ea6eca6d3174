//! From bytes to characters: UTF-8, UTF-16 in both byte orders, and enough of older code pages to
//! pass over a title.

use std::char::REPLACEMENT_CHARACTER;

/// Decodes the text, without its byte-order mark. What cannot be decoded becomes U+FFFD.
pub fn decode(bytes: &[u8]) -> String {
    let mut text = match utf16_order(bytes) {
        Some(unit) => decode_utf16(bytes, unit),
        None => decode_utf8(bytes),
    };
    if text.starts_with('\u{feff}') {
        text.remove(0);
    }
    text
}

type ByteOrder = fn([u8; 2]) -> u16;

/// Without a mark, the digits tell: in UTF-16 each has a zero byte on one side, and other text has
/// no zero bytes. Every game has at least three digits.
fn utf16_order(bytes: &[u8]) -> Option<ByteOrder> {
    let (pairs, _) = bytes.as_chunks::<2>();
    let orders: [ByteOrder; 2] = [u16::from_le_bytes, u16::from_be_bytes];
    let marked = |unit: &ByteOrder| pairs.first().is_some_and(|&pair| unit(pair) == 0xfeff);
    let has_digits = |unit: &ByteOrder| {
        let is_digit = |&&pair: &&[u8; 2]| matches!(unit(pair), 0x30..=0x39);
        pairs.iter().take(1024).filter(is_digit).count() >= 3
    };
    orders.into_iter().find(marked).or_else(|| orders.into_iter().find(has_digits))
}

fn decode_utf16(bytes: &[u8], unit: ByteOrder) -> String {
    let (pairs, odd_byte) = bytes.as_chunks::<2>();
    char::decode_utf16(pairs.iter().map(|&pair| unit(pair)))
        .map(|decoded| decoded.unwrap_or(REPLACEMENT_CHARACTER))
        .chain(odd_byte.iter().map(|_| REPLACEMENT_CHARACTER))
        .collect()
}

fn decode_utf8(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        match chunk.invalid() {
            [] => {}
            // The no-break space of the Western code pages.
            [0xa0] => text.push(' '),
            _ => text.push(REPLACEMENT_CHARACTER),
        }
    }
    text
}
