use itertools::Itertools;

use super::ClassList;

/// Each student as `name/id`, and the notes.
fn read(text: &str) -> Result<(String, String), String> {
    let list = ClassList::read(text.as_bytes()).map_err(|error| error.to_string())?;
    let layout = list.guess_layout(list.header()).map_err(|doubt| doubt.to_string())?;
    let listed = list.listed(&layout);
    let notes = list.notes(&layout, &listed).map_err(|error| error.to_string())?;
    let students = listed
        .iter()
        .filter(|line| line.gets_a_sheet)
        .map(|line| format!("{}/{}", line.student.name, line.student.id));
    Ok((students.collect_vec().join("|"), notes.join(" ")))
}

#[test]
fn lists_give_their_students_and_say_what_they_skip() {
    let lists = [
        ("Ada Stone\nАлан Тьюринг\n", "Ada Stone/|Алан Тьюринг/", "starting with"),
        ("\u{feff}Class 7B\r\nName\r\nStone, Ada\r\n\r\nBen", "Stone, Ada/|Ben/", "Skipped “Class 7B”"),
        ("Ada\nNom\nLast\nAda", "Ada/|Nom/|Last/|Ada/", "More than one student is called “Ada”"),
        (
            "Class 7B;;\nID;Last name;First name\n1;Stone;Ada\n;;\n2;Last;Nom",
            "Ada Stone/1|Nom Last/2",
            "2 students",
        ),
        (
            "Student,ID,Quiz\n  Points Possible,,10\n\"Stone, Ada\",7,9\n\"Student, Test\",8,",
            "Stone, Ada/7",
            "“Points Possible”, “Student, Test”",
        ),
        (
            "Last Name,First Name,Mail,Quiz\nDate,,,Sep 1\nPoints,,,100\nStone,Ada,a@b.c,88",
            "Ada Stone/a@b.c",
            "“Date”, “Points”",
        ),
        (
            "Prénom;Nom de famille;Note\nAda;Stone;12,5\nBen;Field;",
            "Ada Stone/|Ben Field/",
            "“Prénom” and “Nom de famille”",
        ),
        (
            "Name,Quiz 1; part a,Code\nAda,88,s1234567\nBen,,s7654321\nClass average,88,",
            "Ada/s1234567|Ben/s7654321",
            "Class average",
        ),
        ("Course:,CS 101\nStudent's name,Year\nAda,2028\nBen,", "Ada/|Ben/", "Course"),
    ];
    for (text, students, noted) in lists {
        let (read, notes) = read(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!(read, students, "{text:?}");
        assert!(notes.contains(noted), "{text:?}: {notes}");
    }
}

#[test]
fn a_doubtful_list_is_left_to_the_user() {
    let doubts = [
        ("1,Ada,B\n2,Alan,C", "several columns"),
        ("Ada,Stone\nBen,Last\nCy,Field", "several columns"),
        ("First name,Efternamn\nAda,Stone\nBen,Field", "“Efternamn” may hold"),
        ("identifier,github_id,name\nAda Stone,1,coder\nBen Field,2,", "“identifier” may hold"),
        ("Name\nRen\u{fffd}", "UTF-8"),
        ("Name\n", "no names"),
    ];
    for (text, expected) in doubts {
        let error = read(text).expect_err(text);
        assert!(error.contains(expected), "{text:?}: {error}");
    }
}

#[test]
fn columns_are_chosen_by_header_or_number() {
    let list = ClassList::read("Klass 7,,\nFörnamn,Efternamn,Grupp\nAda,Stone,1".as_bytes()).unwrap();
    let names = |wanted: [&str; 2], has_header| {
        let layout =
            list.layout_of(&wanted.map(String::from), has_header).map_err(|doubt| doubt.to_string())?;
        Ok::<_, String>(list.listed(&layout).iter().map(|line| &line.student.name).join("|"))
    };
    assert_eq!(names(["efternamn", "Förnamn"], true).unwrap(), "Stone Ada");
    assert_eq!(names(["1", "2"], false).unwrap(), "Klass 7|Förnamn Efternamn|Ada Stone");
    assert!(names(["1", "9"], true).unwrap_err().contains("no column “9”"));
}
