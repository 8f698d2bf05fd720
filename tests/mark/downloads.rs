//! Each system's download gives the right row for everyone, and a gradebook to upload.

use std::io::{Cursor, Read};

use crate::course::{Course, PDF, assert_has, bad_swap, dungeon, right, zip};

const ROW: &str = "id name late verdict points out_of flagged";

#[test]
#[ignore = "needs a JDK"]
fn canvas() {
    let project = zip(&[("Lab 8/src/Dungeon.java", &right()), ("__MACOSX/._Dungeon.java", PDF)]);
    let uuid = "parkbo_47_707_Dungeon-0b8f6c1e-7d2a-4c55-9e3b-5a1d2f4e6c78.java";
    let download = zip(&[
        ("núñezjosé_41_700_Dungeon.java", &right()),
        ("mossada_LATE_42_701_Dungeon.java", &bad_swap()),
        ("mossada_43_999_Dungeon.java", &bad_swap()),
        ("mossada_43_1000_Dungeon-2.java", &right()),
        ("oneilzoë_44_703_lab-1.zip", &zip(&[("inner.zip", &project)])),
        ("weissuma_45_704_essay.pdf", PDF),
        ("abaraesi_46_705_lab.zip", &project[..project.len() / 2]),
        (uuid, &dungeon("return text;", "return text")),
        ("silvagus_48_text.html", b"<p>Sorry</p>"),
        ("cmd_49_709_Dungeon.java", &right()),
        ("stranger_50_710_Dungeon.java", &right()),
        ("read me.txt", b""),
        ("__MACOSX/._read me.txt", b""),
    ]);
    let gradebook = |cells: [&str; 4]| {
        let [jose, late, twice, nested] = cells;
        format!(
            "\u{FEFF}Student,ID,SIS User ID,SIS Login ID,Section,Lab 7 (80),Lab 8 (81),Total\r\n\
             ,,,,,,Manual Posting,\r\n    Points Possible,,,,,10.00,20.00,(read only)\r\n\
             \"Núñez, José\",41,42,jn,A,9.00,{jose},90\r\n\"Moss, Ada\",42,41,am1,A,,{late},\r\n\
             \"Moss, Ada\",43,,am2,\"B\",EX,{twice},\r\n\"O'Neil, Zoë\",44,,zo,A,1,{nested},1\r\n\
             \"Weiss, Uma\",45,,uw,A,1,4.00,1\r\n\"Abara, Esi\",46,,ea,A,1,,1\r\n\
             \"Park, Bo\",47,,bp,A,1,,1\r\n\"Silva, Gus\",48,,gs,A,1,,1\r\n\
             =cmd,49,,c,A,1,EX,1\r\n\"Absent, Al\",51,,aa,A,1,7.50,1"
        )
    };
    let before = gradebook(["", "", "3.00", ""]);
    let course = Course::with(&[("submissions.zip", &download), ("grades.csv", before.as_bytes())]);
    let said = course.mark("dungeon submissions.zip --gradebook grades.csv --column lab+8");
    assert_eq!(
        course.rows(ROW),
        [
            "49|'=cmd|no|pass|15|15|no",
            "46|Abara, Esi|no|unchecked||15|yes",
            "42|Moss, Ada|yes|fail|13|15|no",
            "43|Moss, Ada|no|pass|15|15|no",
            "41|Núñez, José|no|pass|15|15|no",
            "44|O'Neil, Zoë|no|pass|15|15|no",
            "47|Park, Bo|no|fail||15|yes",
            "48|Silva, Gus|no|unchecked||15|yes",
            "50|stranger|no|pass|15|15|no",
            "45|Weiss, Uma|no|unchecked||15|yes",
        ]
    );
    assert_eq!(course.read("out/grades.csv"), gradebook(["20", "17.33", "20", "20"]));
    assert_eq!(course.read("grades.csv"), before);
    for (id, note) in [
        ("45", "no Java or Python, only essay.pdf"),
        ("46", "lab.zip: it is a damaged zip"),
        ("47", "does not compile"),
        ("49", "The gradebook excuses them"),
        ("50", "The gradebook has no row with this id"),
    ] {
        assert_has(&course.note_on(id), note);
    }
    assert_has(&said, "no student's: read me.txt");
    assert_has(&said, "1 × swap.");
    assert_has(&said, "Left for you to mark: the five answers about Scanner");

    let feedback = course.read("out/feedback/mossada_42.txt");
    for part in ["Moss, Ada (42): dungeon\n13 of 15 points.", "dungeon.swap(", "swap     0 of 2"] {
        assert_has(&feedback, part);
    }
    assert_has(&course.read("out/feedback/parkbo_47.txt"), "Dungeon.java:55: error");
    assert_eq!(course.path("out/feedback").read_dir().unwrap().count(), 10);
}

#[test]
#[ignore = "needs a JDK"]
fn moodle() {
    let nested = zip(&[("lab\\Dungeon.java", &right())]);
    let download = zip(&[
        ("Jose\u{301} Nu\u{301}n\u{303}ez_11_assignsubmission_file/Dungeon.java", &right()),
        ("Ada Moss_12_assignsubmission_file_/Dungeon.java", &bad_swap()),
        ("Ada Moss_13_assignsubmission_file_lab.zip", &nested),
        ("Ada Moss_13_assignsubmission_onlinetext/onlinetext.html", b"<p>Second try</p>"),
        ("Uma Weiss_14_assignsubmission_file/essay.pdf", PDF),
        ("Team B_15_assignsubmission_file/Dungeon.java", &right()),
    ]);
    let worksheet = |[jose, late, flat]: [&str; 3]| {
        format!(
            "Identifier,\"Full name\",Status,Grade,\"Maximum grade\",\"Last modified (grade)\"\n\
             \"Participant 11\",\"José Núñez\",\"Submitted for grading\",{jose},\"10,00\",-\n\
             \"Participant 12\",\"Ada Moss\",\"Submitted - 3 mins late\",{late},\"10,00\",-\n\
             \"Participant 13\",\"Ada Moss\",\"Submitted for grading\",{flat},\"10,00\",-\n\
             \"Participant 14\",\"Uma Weiss\",\"Submitted for grading\",,\"10,00\",-\n\
             \"Participant 15\",\"Al Absent\",\"No submission\",,\"10,00\",-\n"
        )
    };
    let before = worksheet(["", "", ""]);
    let course = Course::with(&[("CS1-Lab 8.zip", &download), ("Grades.csv", before.as_bytes())]);
    course.mark("dungeon CS1-Lab+8.zip --gradebook Grades.csv");
    assert_eq!(
        course.rows(ROW),
        [
            "12|Ada Moss|yes|fail|13|15|no",
            "13|Ada Moss|no|pass|15|15|no",
            "11|José Núñez|no|pass|15|15|no",
            "15|Team B||pass|15|15|no",
            "14|Uma Weiss|no|unchecked||15|yes",
        ]
    );
    assert_eq!(course.read("out/Grades.csv"), worksheet(["10", "\"8,67\"", "10"]));
    assert_has(&course.note_on("15"), "another name for this id");

    let bytes = std::fs::read(course.path("out/moodle-feedback.zip")).unwrap();
    let mut feedback = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    assert_eq!(feedback.len(), 5);
    for (folder, file) in [
        ("José Núñez_11_assignsubmission_file", "José Núñez_11"),
        ("Ada Moss_12_assignsubmission_file_", "Ada Moss_12"),
        ("Ada Moss_13_assignsubmission_file_", "Ada Moss_13"),
    ] {
        let mut text = String::new();
        let name = format!("{folder}/feedback.txt");
        feedback.by_name(&name).unwrap().read_to_string(&mut text).unwrap();
        assert_eq!(text, course.read(&format!("out/feedback/{file}.txt")));
    }
}

#[test]
#[ignore = "needs a JDK"]
fn blackboard() {
    let project = zip(&[("Dungeon.java", &right())]);
    let download = zip(&[
        (
            "Lab_8_j.nunez_attempt_2026-03-01-09-00-00.txt",
            "Name: José Núñez (j.nunez)\r\n".as_bytes(),
        ),
        ("Lab_8_j.nunez_attempt_2026-03-01-09-00-00_lab.zip", &project),
        ("Lab_8_a_moss_attempt_2026-03-01-09-00-00.txt", b"Name: Ada Moss (a_moss)\n"),
        ("Lab_8_a_moss_attempt_2026-03-01-09-00-00_Dungeon.java", &right()),
        ("Lab_8_a_moss_attempt_2026-03-02-08-00-00.txt", b"Name: Ada Moss (a_moss)\n"),
        ("Lab_8_a_moss_attempt_2026-03-02-08-00-00_Dungeon.java", &bad_swap()),
        ("Lab_8_b_moss_attempt_2026-03-01-10-00-00.txt", b"Name: Ada Moss (b_moss)\n"),
        ("Lab_8_b_moss_attempt_2026-03-01-10-00-00_essay.pdf", PDF),
        ("Lab_8_gsilva_attempt_2026-03-01-11-00-00.txt", b"Name: Gus Silva (gsilva)\n"),
    ]);
    let gradebook = |[jose, twice]: [&str; 2]| -> Vec<u8> {
        let text = format!(
            "\u{FEFF}\"Last Name\"\t\"Username\"\t\"Total [Total Pts: up to 1,499 Score] |3\"\t\
             \"Lab_8 [Total Pts: 1,000 Score] |664617\"\r\n\
             \"Núñez\"\t\"j.nunez\"\t\"1\"\t\"{jose}\"\r\n\"Moss\"\t\"a_moss\"\t\"\"\t\"{twice}\"\r\n\
             \"Moss\"\t\"b_moss\"\t\"\"\t\"Needs Grading\"\r\n\"Absent\"\t\"aa\"\t\"\"\t\"\"\r\n"
        );
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    };
    let before = gradebook(["Needs Grading"; 2]);
    let course = Course::with(&[("gradebook_CS1.zip", &download), ("gc_CS1.xls", &before)]);
    course.mark("dungeon gradebook_CS1.zip --gradebook gc_CS1.xls");
    assert_eq!(
        course.rows(ROW),
        [
            "a_moss|Ada Moss||fail|13|15|no",
            "b_moss|Ada Moss||unchecked||15|yes",
            "gsilva|Gus Silva||unchecked||15|yes",
            "j.nunez|José Núñez||pass|15|15|no",
        ]
    );
    assert_eq!(
        std::fs::read(course.path("out/gc_CS1.xls")).unwrap(),
        gradebook(["1000", "866.67"])
    );
    assert_has(&course.note_on("a_moss"), "The latest of 2 attempts counts.");
    assert_has(&course.note_on("gsilva"), "it has no files");
}

#[test]
#[ignore = "needs a JDK"]
fn github_classroom() {
    let grades = |[ada, bo]: [&str; 2]| {
        format!(
            "assignment_name,github_username,roster_identifier,points_awarded,points_available\n\
             Lab 8,Ada-M,Ada Moss,{ada},30\nLab 8,ada2,Ada Moss,{bo},30\nLab 8,uma,Üma,0,30\n"
        )
    };
    let course = Course::with(&[
        ("lab-8-submissions/lab-8-ada-m/src/main/java/Dungeon.java", &right()),
        ("lab-8-submissions/lab-8-ada-m/.git/Dungeon.java", &bad_swap()),
        ("lab-8-submissions/lab-8-ada2/lab.zip", &zip(&[("Dungeon.java", &bad_swap())])),
        ("lab-8-submissions/lab-8-uma/résumé.pdf", PDF),
        ("lab-8-submissions/lab-8-gus/.git/HEAD", b""),
        ("grades.csv", grades(["0", "0"]).as_bytes()),
    ]);
    course.mark("dungeon lab-8-submissions --gradebook grades.csv");
    assert_eq!(
        course.rows("id points flagged"),
        ["ada-m|15|no", "ada2|13|no", "gus||yes", "uma||yes"]
    );
    assert_eq!(course.read("out/grades.csv"), grades(["30", "26"]));
}

#[test]
#[ignore = "needs a JDK"]
fn a_folder_for_each_student_zipped_or_not() {
    let (right, wrong) = (right(), bad_swap());
    let both = zip(&[("Dungeon.java", &right)]);
    let files: [(&str, &[u8]); 7] = [
        ("class/José/Dungeon.java", &right),
        ("class/José/copy.zip", &both),
        ("class/amoss.zip", &zip(&[("a/Dungeon.java", &wrong)])),
        ("class/two/Dungeon.java", &wrong),
        ("class/two/old.zip", &both),
        ("class/uma/essay.pdf", PDF),
        ("class/Dungeon.txt", b""),
    ];
    let table = |[jose, ada]: [&str; 2]| format!("Username;Lab\nJosé;{jose}\namoss;{ada}\numa;1\n");
    let course = Course::with(&files);
    course.write("class.zip", zip(&files));
    course.write("mine.csv", table(["", ""]));
    for download in ["class", "class.zip"] {
        let said = course.mark(&format!("dungeon {download} --gradebook mine.csv --column Lab"));
        assert_eq!(course.rows("id points"), ["amoss|13", "José|15", "two|", "uma|"]);
        assert_eq!(course.read("out/mine.csv"), table(["15", "13"]));
        assert_has(&said, "two: Not checked: it has two different files called Dungeon.java.");
        assert_has(&said, "no student's: Dungeon.txt");
    }
}

#[test]
fn each_form_of_name_gives_its_student() {
    for (name, row) in [
        ("LATE_anon_x7Kq2_700_a.pdf", "x7Kq2|anon|yes"),
        ("mossada_late_41_700_a_1_2_b.pdf", "41|mossada|yes"),
        ("7_41_700_a.pdf", "41|7|no"),
        ("moss_ada41_question_77_700_a.pdf", "41|moss_ada|no"),
        ("submissions/mossada_41_link.html", "41|mossada|no"),
        ("Participant_12_assignsubmission_file/a.pdf", "12|Participant|"),
        ("Default group_assignsubmission_file/a.pdf", "Default group|Default group|"),
        ("Lab 8_amoss_attempt_2026-03-01-09-00-00_a.pdf", "amoss|amoss|"),
        ("class/ada/src/a.pdf", "ada|ada|"),
    ] {
        let course = Course::with(&[("d.zip", &zip(&[(name, PDF)]))]);
        course.mark("escape d.zip");
        assert_eq!(course.rows("id name late"), [row], "{name}");
    }
}
