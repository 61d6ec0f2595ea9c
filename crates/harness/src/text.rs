//! The one place where bytes become text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

/// chardetng takes its hint as a top-level domain. A few accented names are too little to tell
/// Latin code pages apart, and this one settles on Windows-1252.
const WESTERN_EUROPE: &[u8] = b"de";
/// chardetng is slow once it is past the ASCII at the start, and needs far less than this.
const SAMPLE_BYTES: usize = 256 << 10;

/// Who chose the encoding.
#[derive(Clone, Copy)]
pub enum Writer {
    /// With an editor, a spreadsheet or an archiver, so it may be any.
    Person,
    /// It is UTF-8, even where output was cut off inside a character.
    Program,
}

pub struct Decoded<'a> {
    /// With its byte order mark and its own line endings.
    pub text: Cow<'a, str>,
    encoding: &'static Encoding,
}

pub fn decode(bytes: &[u8], writer: Writer) -> Decoded<'_> {
    let encoding = match (Encoding::for_bom(bytes), writer) {
        (Some((marked, _)), _) => marked,
        (None, Writer::Program) => UTF_8,
        (None, Writer::Person) => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            let sample =
                &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES)];
            detector.feed(sample, sample.len() == bytes.len());
            detector.guess(Some(WESTERN_EUROPE), Utf8Detection::Allow)
        }
    };
    Decoded { text: encoding.decode_without_bom_handling(bytes).0, encoding }
}

impl Decoded<'_> {
    pub fn into_owned(self) -> Decoded<'static> {
        let mut text = self.text.into_owned();
        text.shrink_to_fit();
        Decoded { text: text.into(), encoding: self.encoding }
    }

    /// The same however it was saved: without a mark, and with `\n` between lines.
    pub fn plain(&self) -> String {
        self.unmarked().replace("\r\n", "\n").replace('\r', "\n")
    }

    pub fn unmarked(&self) -> &str {
        // A tool that adds a mark to a marked file leaves two; DOS editors end a file with Ctrl-Z.
        self.text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}')
    }

    /// Refuses what no editor would show as text.
    pub fn expect_text(self) -> Result<Self, &'static str> {
        let cause = "it is not text, or is UTF-16 without a byte order mark; save it as UTF-8";
        if self.text.contains('\0') { Err(cause) } else { Ok(self) }
    }

    /// The name of the encoding, unless it is one of Unicode's.
    pub fn code_page(&self) -> Option<String> {
        let name = self.encoding.name().replace("windows", "Windows");
        (self.encoding.output_encoding() != UTF_8).then_some(name)
    }

    /// `text` in the encoding that this one came in.
    pub fn encode<'t>(&self, text: &'t str) -> Cow<'t, [u8]> {
        // encoding_rs reads UTF-16, and does not write it.
        let utf_16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        match self.encoding {
            encoding if encoding == UTF_16LE => utf_16(u16::to_le_bytes),
            encoding if encoding == UTF_16BE => utf_16(u16::to_be_bytes),
            encoding => encoding.encode(text).0,
        }
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::{Encoding, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
    use rstest::rstest;

    use super::{Writer, decode};

    #[rstest]
    #[case::plain("é: 1\n".as_bytes())]
    #[case::marked("\u{feff}é: 1\r\n".as_bytes())]
    #[case::old_mac("é: 1\r".as_bytes())]
    #[case::windows_1252(b"\xe9: 1\r\n")]
    #[case::utf_16(b"\xff\xfe\xe9\0:\0 \x001\0\n\0")]
    #[case::big_endian(b"\xfe\xff\0\xe9\0:\0 \x001\0\n")]
    fn every_way_of_saving_gives_the_same_text_and_is_written_back(#[case] bytes: &[u8]) {
        let decoded = decode(bytes, Writer::Person);
        assert_eq!(decoded.plain(), "é: 1\n");
        assert_eq!(decoded.encode(&decoded.text), bytes);
    }

    #[test]
    fn one_or_two_western_names_are_not_taken_for_another_code_page() {
        let names = "José García,Zoë,Müller,Ñuñez,Åsa Öberg,Søren Kjær,François,Élève,João Gonçalves,\
                     Þórður,Weiß,Niccolò,O’Brien,Šimon Žagar,Chloë Lætitia,Hämäläinen,Määttä,ÉMILIE,\
                     Conceição,Jürgen Größe,Iñaki Ibáñez,Anaïs,Benoît,Œuvrard,Ángel,Úna Ní Bhriain,\
                     Jääskeläinen,GONÇALVES ASSUNÇÃO,Mª José,André,Ó Sé,Ana\u{a0}Ruiz,D´Angelo";
        let mut misread = Vec::new();
        for first in names.split(',') {
            for second in names.split(',').chain(["Ann"]) {
                for text in [format!("id,name\r\n1,{first}\r\n2,{second}\r\n"), first.to_owned()] {
                    if decode(&WINDOWS_1252.encode(&text).0, Writer::Person).text != text {
                        misread.push(text);
                    }
                }
            }
        }
        assert_eq!(misread, [""; 0]);
    }

    #[rstest]
    #[case(WINDOWS_1251, "1,Иванова Мария\n2,Петров Сергей\n3,Смирнова Ольга\n")]
    #[case(SHIFT_JIS, "1,山田 さくら\n2,佐藤 ひろし\n3,鈴木 あきら\n")]
    #[case(GBK, "1,王小明\n2,李文华\n3,张建国\n4,刘大海\n5,陈中天\n")]
    fn other_scripts_are_read(#[case] encoding: &'static Encoding, #[case] text: &str) {
        assert_eq!(decode(&encoding.encode(text).0, Writer::Person).text, text);
    }

    #[test]
    fn a_programs_output_stays_utf_8_around_a_cut() {
        assert_eq!(decode(b"\xc3\xa9 \xc3", Writer::Program).text, "é \u{fffd}");
    }
}
