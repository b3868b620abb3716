use itertools::Itertools;

use super::{
    ExportError, Exported, Format, Style, Subject, View,
    worksheets::{Paper, SetPlan},
};
use crate::{
    document::{Document, Edit},
    game::{PileRange, Row, Rules, Stones},
    solver::{
        Progress, Reading, Solution,
        tests::{brute_force, row},
    },
    teaching::{Program, generator::Kind},
    text::signed,
};

const PILES: [Stones; 5] = [5, 40, -6, 4, 17];

fn export(row: Row, title: &str, style: Style, format: Format) -> Result<Exported, ExportError> {
    let mut document = Document::from_row(row);
    document.edit(Edit::Title(title.into()), None).unwrap();
    Subject::of(&document, style).export(format, &Progress::default())
}

fn text(title: &str, style: Style, format: Format) -> String {
    let bytes = export(row(&PILES), title, style, format).unwrap().bytes;
    if format == Format::Pdf { pdf_pages(&bytes).concat() } else { String::from_utf8(bytes).unwrap() }
}

/// Each page's text without spaces, which the extractor guesses at.
fn pdf_pages(pdf: &[u8]) -> Vec<String> {
    let pages = pdf_extract::extract_text_from_mem_by_pages(pdf).unwrap();
    pages.iter().map(|page| page.replace(char::is_whitespace, "")).collect()
}

/// The text inside the figure's clip, which is that of its cells or calls.
fn clipped_text(svg: &str) -> Vec<String> {
    let svg = roxmltree::Document::parse(svg).unwrap();
    let group = svg.descendants().find(|node| node.has_tag_name("g")).unwrap();
    group
        .children()
        .filter(|node| node.has_tag_name("text"))
        .map(|node| node.text().unwrap().into())
        .collect()
}

#[test]
fn exported_numbers_are_the_solvers() {
    let solution = Solution::new(&row(&PILES));
    for reading in Reading::ALL {
        let style = Style { reading, ..Style::default() };
        let cells = (0..5).flat_map(|first| (first..5).map(move |last| PileRange::new(first, last)));
        let expected = cells.map(|range| solution.value(range, reading)).collect_vec();
        let shown = expected.iter().map(|&value| signed(value)).collect_vec();
        assert_eq!(clipped_text(&text("", style, Format::Svg)), shown);
        assert!(text("", style, Format::Pdf).contains(&shown.concat()));

        let csv = text("", style, Format::Csv);
        let in_csv =
            csv.lines().skip(2).flat_map(|line| line.split(',').skip(2)).flat_map(str::parse::<Stones>);
        assert_eq!(in_csv.collect_vec(), expected);

        let latex = text("", style, Format::Latex).replace("\\mathbf{", "").replace('}', "");
        let lines = latex.lines().skip_while(|line| !line.starts_with("$0$")).take(5);
        let in_latex = lines.flat_map(|line| line.split('$').flat_map(str::parse::<Stones>).skip(2));
        assert_eq!(in_latex.collect_vec(), expected);
    }
}

#[test]
fn the_exported_tree_has_every_call() {
    let calls =
        clipped_text(&text("", Style { view: View::Tree(Program::Memo), ..Style::default() }, Format::Svg));
    assert_eq!(calls.len(), 2 * 31);
    assert_eq!(calls[calls.len() - 2..], ["5 40 −6 4 17".into(), signed(brute_force(&PILES).0)]);
}

#[test]
fn a_blank_export_has_the_piles_and_no_answer() {
    let blank = Style { is_blank: true, ..Style::default() };
    assert!(clipped_text(&text("", blank, Format::Svg)).is_empty());
    for format in [Format::Svg, Format::Pdf, Format::Csv, Format::Latex] {
        let text = text("Second wins", blank, format);
        assert!(text.contains("17") && !text.contains("wins"), "{text}");
    }
}

#[test]
fn a_title_stays_text() {
    let title = "<b>&amp; \\input{x} 100%";
    let svg = text(title, Style::default(), Format::Svg);
    assert!(roxmltree::Document::parse(&svg).unwrap().descendants().any(|node| node.text() == Some(title)));
    assert!(text(title, Style::default(), Format::Latex).contains(r"\textbackslash{}input\{x\} 100\%"));
    for format in [Format::Pdf, Format::Latex] {
        assert!(
            export(row(&PILES), "石\u{0}\u{ffff}", Style::default(), format).unwrap().notes[0].contains('石')
        );
    }
}

#[test]
fn a_long_row_is_a_picture_or_is_refused_with_the_limit() {
    let long = || Row::new((0..3_000).map(|pile| pile * 7 % 19).collect()).unwrap();
    let svg = export(long(), "", Style::default(), Format::Svg).unwrap();
    assert!(
        String::from_utf8(svg.bytes).unwrap().contains("<image") && svg.notes[0].contains("without numbers")
    );
    assert!(export(long(), "", Style::default(), Format::Csv).err().unwrap().to_string().contains("2,000"));
    let tree = Style { view: View::Tree(Program::Recursion), ..Style::default() };
    assert!(export(long(), "", tree, Format::Png).err().unwrap().to_string().contains("16 piles"));
    for format in Format::ALL {
        assert!(!export(Row::default(), "", Style::default(), format).unwrap().bytes.is_empty());
    }
}

#[test]
fn the_key_matches_the_sheets_and_brute_force() {
    let names = ["=2+2", "Ζωή", "石"].map(String::from).to_vec();
    let plan = SetPlan {
        names,
        piles: 4,
        kind: Some(Kind::Any),
        rules: Rules::USUAL,
        seed: 77,
        reading: Reading::MoverLead,
        paper: Paper::Letter,
    };
    let made = plan.make(&Progress::default()).unwrap();
    let [sheets, key, csv] = &made.files;
    let sheets = pdf_pages(sheets);
    let records = csv::Reader::from_reader(&csv[..]).into_records().map(Result::unwrap).collect_vec();
    assert_eq!((sheets.len(), &records[0][1], &records[1][1]), (3, "'=2+2", "Ζωή"));
    assert!(sheets[1].contains("Ζωή") && made.notes[0].contains('石'));
    assert!(pdf_pages(key)[0].contains("Seed77"));
    for (record, sheet) in records.iter().zip(sheets) {
        let piles: Vec<Stones> = record[2].split(' ').map(|pile| pile.parse().unwrap()).collect();
        let (first, second) = brute_force(&piles);
        assert_eq!(
            [&record[3], &record[4], &record[5]],
            [first, second, first - second].map(|number| number.to_string())
        );
        let best = [("L", &piles[1..]), ("R", &piles[..3])]
            .into_iter()
            .filter(|(_, rest)| brute_force(rest).0 == second);
        assert_eq!(&record[6], best.map(|(letter, _)| letter).join(""));
        assert!(sheet.contains(&piles.iter().join("")));
    }
}

#[test]
fn sheets_state_changed_rules_and_keys_accept_every_best_move() {
    let rules = "take=2,both-ends".parse().unwrap();
    let plan = SetPlan {
        names: vec![String::new(); 24],
        piles: 4,
        kind: Some(Kind::Any),
        rules,
        seed: 5,
        reading: Reading::MoverLead,
        paper: Paper::A4,
    };
    let [sheets, key, csv] = plan.make(&Progress::default()).unwrap().files;
    assert!(pdf_pages(&sheets)[0].contains("upto2pilesfromeitherendoronepilefromeachend"));
    assert!(pdf_pages(&key)[0].contains("--rulestake=2,both-ends--seed5"));
    let mut ties = 0;
    for record in csv::Reader::from_reader(&csv[..]).into_records().map(Result::unwrap) {
        let [a, b, c, d]: [Stones; 4] =
            record[2].split(' ').map(|pile| pile.parse().unwrap()).collect_array().unwrap();
        // Of three piles the next mover leaves only the smallest, and of two, none.
        let of_three = |piles: [Stones; 3]| piles.iter().sum::<Stones>() - 2 * piles.iter().min().unwrap();
        let leads = [
            ("L", a - of_three([b, c, d])),
            ("R", d - of_three([a, b, c])),
            ("L2", a + b - c - d),
            ("R2", c + d - a - b),
            ("B", a + d - b - c),
        ];
        let best = leads.into_iter().max_set_by_key(|&(_, lead)| lead);
        assert_eq!(&record[6], best.iter().map(|(name, _)| name).join(""));
        ties += usize::from(best.len() > 1);
    }
    assert!(ties > 0);
}
