//! Bits as digits and capitals, five to a symbol. A QR code holds those more tightly than other text.

const SYMBOLS: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const BITS_A_SYMBOL: usize = 5;
const CHECKSUM_SYMBOLS: usize = 3;

fn symbol(value: u32) -> char {
    char::from(SYMBOLS.as_bytes()[value as usize % SYMBOLS.len()])
}

fn checksum(symbols: &str) -> String {
    let hash = crc32fast::hash(symbols.as_bytes());
    (0..CHECKSUM_SYMBOLS).map(|place| symbol(hash >> (BITS_A_SYMBOL * place))).collect()
}

fn bits_of(value: u32, width: u32) -> impl Iterator<Item = bool> {
    (0..width).map(move |place| value >> place & 1 == 1)
}

fn value_of(bits: &[bool]) -> u32 {
    bits.iter().zip(0..).map(|(bit, place)| u32::from(*bit) << place).sum()
}

#[derive(Default)]
pub(super) struct BitWriter(Vec<bool>);

impl BitWriter {
    pub(super) fn number(&mut self, value: u32, width: u32) {
        self.0.extend(bits_of(value, width));
    }

    pub(super) fn flag(&mut self, value: bool) {
        self.0.push(value);
    }

    /// Its place in a table. A test holds that every name has one.
    pub(super) fn choice(&mut self, table: &[&str], name: &str, width: u32) {
        let place = table.iter().position(|it| *it == name).unwrap_or(usize::MAX);
        self.number(place as u32, width);
    }

    pub(super) fn finish(self) -> String {
        let symbols: String = self.0.chunks(BITS_A_SYMBOL).map(value_of).map(symbol).collect();
        format!("{symbols}{}", checksum(&symbols))
    }
}

pub(super) struct BitReader {
    bits: Vec<bool>,
    read: usize,
}

impl BitReader {
    /// `None` unless the text ends in its own checksum. Letter case does not matter.
    pub(super) fn checked(text: &str) -> Option<Self> {
        let text = text.to_ascii_uppercase();
        let (symbols, end) = text.split_at_checked(text.len().checked_sub(CHECKSUM_SYMBOLS)?)?;
        let values = symbols.chars().map(|it| SYMBOLS.find(it)).collect::<Option<Vec<_>>>()?;
        let bits = values.into_iter().flat_map(|it| bits_of(it as u32, BITS_A_SYMBOL as u32));
        (end == checksum(symbols)).then(|| Self { bits: bits.collect(), read: 0 })
    }

    pub(super) fn number(&mut self, width: u32) -> Option<u32> {
        let start = self.read;
        self.read += width as usize;
        self.bits.get(start..self.read).map(value_of)
    }

    pub(super) fn flag(&mut self) -> Option<bool> {
        Some(self.number(1)? == 1)
    }

    pub(super) fn choice(&mut self, table: &[&'static str], width: u32) -> Option<&'static str> {
        table.get(self.number(width)? as usize).copied()
    }
}
