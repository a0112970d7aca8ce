//! Bytes become text before they are parsed.

use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1251, WINDOWS_1252};
use stonehall_record::read;

use crate::{game, names, saved};

#[track_caller]
fn names_in(encoding: &'static Encoding, text: &str) -> [String; 2] {
    names(&read(&encoding.encode(text).0).expect("a readable record")[0])
}

#[test]
fn a_declared_character_set_holds_for_the_names_before_it() {
    assert_eq!(names_in(GBK, "(;PB[林]CA[gb2312]PW[周])"), ["林", "周"]);
    assert_eq!(names_in(EUC_KR, "(;PB[김]ca [EUC-KR]PW[박])"), ["김", "박"]);
    assert_eq!(names_in(WINDOWS_1251, "(;PB[Я]CA[windows-1251]PW[Ю])"), ["Я", "Ю"]);
}

#[test]
fn half_a_character_is_not_taken_for_a_backslash_or_a_bracket() {
    assert_eq!(SHIFT_JIS.encode("能").0[1], b'\\');
    assert_eq!(names_in(SHIFT_JIS, "(;PB[田中能]CA[Shift_JIS]PW[森])"), ["田中能", "森"]);
    assert_eq!(BIG5.encode("因").0[1], b']');
    assert_eq!(names_in(BIG5, "(;CA[Big5]PB[本因坊]PW[許])"), ["本因坊", "許"]);
}

#[test]
fn an_undeclared_character_set_is_detected() {
    assert_eq!(names_in(UTF_8, "(;PB[林]PW[Zoë])"), ["林", "Zoë"]);
    assert_eq!(names_in(GBK, "(;PB[林小舟]PW[周远山]C[黑棋中盘获胜])"), ["林小舟", "周远山"]);
    assert_eq!(names_in(SHIFT_JIS, "(;PB[田中能]PW[森]C[これは良い手です])"), ["田中能", "森"]);
    assert_eq!(names_in(WINDOWS_1252, "(;PB[René]PW[Jürgen])"), ["René", "Jürgen"]);
}

#[test]
fn detection_looks_past_a_long_stretch_of_ascii() {
    let text = format!("(;C[{}]PB[林小舟]PW[周远山]GC[黑棋中盘获胜])", "x".repeat(300_000));
    assert_eq!(names_in(GBK, &text), ["林小舟", "周远山"]);
}

#[test]
fn a_declaration_that_the_bytes_contradict_gives_way() {
    assert_eq!(names_in(GBK, "(;CA[UTF-8]PB[林小舟]PW[周远山]C[黑棋中盘获胜])"), ["林小舟", "周远山"]);
    for label in ["GB2312", "UTF-16", "no such thing"] {
        assert_eq!(names_in(UTF_8, &format!("(;CA[{label}]PB[林]PW[周远山]C[胜 ])")), ["林", "周远山"]);
    }
}

#[test]
fn a_declaration_inside_a_value_is_only_text() {
    assert_eq!(names_in(UTF_8, "(;PB[CA[big5\\]]PW[林\\]CA[big5\\]])"), ["CA[big5]", "林]CA[big5]"]);
}

#[test]
fn a_byte_order_mark_outranks_the_declaration() {
    let text = "\u{feff}(;CA[ISO-8859-1]PB[林]PW[周])";
    let utf16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
    for bytes in [text.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        assert_eq!(names(&read(&bytes).unwrap()[0]), ["林", "周"]);
    }
}

#[test]
fn saving_declares_utf8_whatever_was_declared_before() {
    let text = saved(&game("(;PB[林]CA[ISO-8859-1]PW[周])"));
    assert_eq!(text, "(;FF[4]CA[UTF-8]GM[1]SZ[19]PB[林]PW[周])\n");
}

#[test]
fn chinese_names_survive_a_stale_or_careless_declaration() {
    for (encoding, label) in [(UTF_8, "gb2312"), (UTF_8, "ISO-8859-1"), (GBK, "ISO-8859-1")] {
        assert_eq!(
            names_in(encoding, &format!("(;CA[{label}]PB[柯洁]PW[古力]C[黑棋中盘获胜])")),
            ["柯洁", "古力"],
            "{label}"
        );
    }
}

#[test]
fn a_character_that_was_cut_in_half_spoils_only_itself() {
    let text =
        ["(;CA[UTF-8]PB[柯洁]PW[古力]C[黑棋中盘获胜".as_bytes(), &"了".as_bytes()[..2], b"])"].concat();
    assert_eq!(names(&read(&text).unwrap()[0]), ["柯洁", "古力"]);
}
