use itertools::Itertools;
use strum::VariantArray;

use super::subject::Exported;
use super::worksheets::{Ask, Paper, SetPlan};
use super::{ExportError, Format, Style, Subject, View};
use crate::figures::Font;
use crate::game::{PileRange, Row, Rules, Stones};
use crate::solver::tests::{brute_force, row};
use crate::solver::{Method, Progress, Reading, Solution};
use crate::table::Cell;
use crate::teaching::homework;
use crate::teaching::homework::generator::Kind;
use crate::teaching::homework::{Rows, Student};
use crate::text::signed;
use crate::workspace::{Document, Edit};

const PILES: [Stones; 5] = [5, 40, -6, 4, 17];

fn export(row: Row, title: &str, style: Style, format: Format) -> Result<Exported, ExportError> {
    let mut document = Document::from_row(row);
    document.edit(Edit::Title(title.into()), None).unwrap();
    Subject::of(&document, style, |_| None).export(format, &Progress::default())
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
        assert_eq!(clipped_text(&text("", style.clone(), Format::Svg)), shown);
        assert!(text("", style.clone(), Format::Pdf).contains(&shown.concat()));

        let csv = text("", style.clone(), Format::Csv);
        let in_csv =
            csv.lines().skip(2).flat_map(|line| line.split(',').skip(2)).flat_map(str::parse::<Stones>);
        assert_eq!(in_csv.collect_vec(), expected);

        let latex = text("", style.clone(), Format::Latex).replace("\\mathbf{", "").replace('}', "");
        let lines = latex.lines().skip_while(|line| !line.starts_with("$0$")).take(5);
        let in_latex = lines.flat_map(|line| line.split('$').flat_map(str::parse::<Stones>).skip(2));
        assert_eq!(in_latex.collect_vec(), expected);
    }
}

#[test]
fn the_exported_tree_has_every_call() {
    let calls =
        clipped_text(&text("", Style { view: View::Tree(Method::Memo), ..Style::default() }, Format::Svg));
    assert_eq!(calls.len(), 2 * 31);
    assert_eq!(calls[calls.len() - 2..], ["5 40 −6 4 17".into(), signed(brute_force(&PILES).0)]);
}

#[test]
fn a_blank_export_has_the_piles_and_no_answer() {
    let blank = Style { is_blank: true, ..Style::default() };
    assert!(clipped_text(&text("", blank.clone(), Format::Svg)).is_empty());
    for format in [Format::Svg, Format::Pdf, Format::Csv, Format::Latex] {
        let text = text("Second wins", blank.clone(), format);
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
    let tree = Style { view: View::Tree(Method::Recursion), ..Style::default() };
    assert!(export(long(), "", tree, Format::Png).err().unwrap().to_string().contains("16 piles"));
    for &format in Format::VARIANTS {
        assert!(!export(Row::default(), "", Style::default(), format).unwrap().bytes.is_empty());
    }
}

fn plan(rules: Rules, seed: u64) -> SetPlan {
    SetPlan {
        students: homework::unnamed(24),
        rows: Rows::OneEach { piles: 4, kind: Some(Kind::Any) },
        formula: None,
        asks: Ask::USUAL.into(),
        heading: String::new(),
        question: String::new(),
        is_separate: false,
        rules,
        seed,
        reading: Reading::MoverLead,
        paper: Paper::A4,
    }
}

#[test]
fn a_sheet_has_the_teachers_words_the_students_id_and_a_safe_file_of_its_own() {
    let students = [("../con", "17"), ("Ada ⌶", "18"), ("ada ⌶", "=19")]
        .map(|(name, id)| Student { name: name.into(), id: id.into() });
    let (heading, question) = ("CS 1, due <Friday>".into(), "Why does greedy fail? ".repeat(12));
    let plan = SetPlan {
        students: students.into(),
        rows: Rows::OneForAll(PILES.into()),
        heading,
        question,
        is_separate: true,
        ..plan(Rules::USUAL, 1)
    };
    // Of our fonts only the monospaced one has that sign, so it stands in for a font of the system.
    let made = plan
        .make(
            |_| {
                let mut fonts = resvg::usvg::fontdb::Database::new();
                fonts.load_font_data(Font::Mono.bytes().into());
                fonts.faces().next().cloned()
            },
            &Progress::default(),
        )
        .unwrap();

    let names =
        made.files[3..].iter().map(|(path, _)| path.to_str().unwrap().replace('\\', "/")).collect_vec();
    assert_eq!(
        names,
        ["sheets/sheet-1-con-17.pdf", "sheets/sheet-2-Ada-18.pdf", "sheets/sheet-3-ada-19.pdf"]
    );
    let [page] = &pdf_pages(&made.files[4].1)[..] else { panic!("a student's file has one page") };
    for words in ["CS1,due<Friday>", "Ada⌶18", "540−6417", &format!("5.{}", "Whydoesgreedyfail?".repeat(12))]
    {
        assert!(page.contains(words) && made.notes.is_empty(), "no {words} in {page}");
    }
    let key = String::from_utf8_lossy(&made.files[2].1);
    assert!(key.contains(",moves,id\n") && key.ends_with(",'=19\n"), "{key}");
}

#[test]
fn a_figure_builds_up_at_one_size_and_with_one_scale() {
    let pages = |view| {
        let bytes =
            export(row(&[5, 40, 6, 4]), "", Style { view, has_steps: true, ..Style::default() }, Format::Pdf)
                .unwrap()
                .bytes;
        pdf_pages(&bytes)
    };
    let (table, game) = (pages(View::Table), pages(View::Game));
    assert_eq!((table.len(), game.len()), (11, 5));
    assert!(table[10].contains("4−(−29)=33") && table[..10].iter().all(|page| !page.contains("33")));
    assert!(
        game[1].contains("Firsttakes4fromtheright")
            && game[4].contains("Firstwinsby33")
            && !game[3].contains("wins")
    );

    let subject = Subject::of(&Document::from_row(row(&PILES)), Style::default(), |_| None);
    let first_cells = subject.steps().unwrap().into_iter().skip(1).map(|step| {
        let svg = super::svg::write(&step.page(&Progress::default()).unwrap());
        svg.lines().skip_while(|line| !line.starts_with("<g ")).nth(1).unwrap().to_owned()
    });
    assert_eq!(first_cells.unique().count(), 1, "the first cell keeps its place and its colour");

    let bytes = subject.export(Format::Gif, &Progress::default()).unwrap().bytes;
    assert_eq!(gif::Decoder::new(&bytes[..]).unwrap().into_iter().map(Result::unwrap).count(), 16);
    let refusal = export(row(&[1; 1_000]), "", Style::default(), Format::Gif).err().unwrap().to_string();
    assert!(refusal.contains("500,501 steps, and the limit is 250"), "{refusal}");
}

#[test]
fn steps_hold_the_title_back_until_the_table_is_full() {
    let steps = Style { has_steps: true, ..Style::default() };
    let pages = pdf_pages(&export(row(&PILES), "Spoiler", steps, Format::Pdf).unwrap().bytes);
    assert_eq!(pages.iter().position(|page| page.contains("Spoiler")), Some(pages.len() - 1));
}

#[test]
fn a_half_filled_table_gives_nothing_more_away() {
    let mask = Some(row(&PILES).range().parts().take(6).filter_map(Cell::of).collect());
    let style = Style { mask, explained: Some(Cell::new(1, 2)), ..Style::default() };
    assert_eq!(clipped_text(&text("", style.clone(), Format::Svg)), ["5", "35", "40", "−6", "4", "17", "?"]);
    for format in [Format::Svg, Format::Csv, Format::Latex] {
        assert!(!text("First wins", style.clone(), format).contains("wins"));
    }
    assert!(text("", style, Format::Svg).contains("40 − (−6) = ?"));
    assert!(text("¿Quién?", Style::default(), Format::Latex).contains("¿Quién?"));
}

#[test]
fn the_key_matches_the_sheets_and_brute_force() {
    let students =
        ["=2+2", "Ζωή", "石"].map(|name| Student { name: name.into(), id: String::new() }).to_vec();
    let made = SetPlan { students, ..plan(Rules::USUAL, 77) }.make(|_| None, &Progress::default()).unwrap();
    let [sheets, key, csv] = made.files.iter().map(|(_, bytes)| bytes).collect_array().unwrap();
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
    let made = plan(rules, 5).make(|_| None, &Progress::default()).unwrap();
    let [sheets, key, csv] = made.files.into_iter().map(|(_, bytes)| bytes).collect_array().unwrap();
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
