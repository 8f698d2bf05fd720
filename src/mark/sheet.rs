//! A spreadsheet's text, in which some cells can be changed and every other byte stays.

use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};

use crate::files::Encoding;

pub struct Cell {
    pub text: String,
    /// With its quotes, and without the separator.
    pub span: Range<usize>,
}

pub struct Sheet {
    /// There is at least one, and none is empty.
    pub rows: Vec<Vec<Cell>>,
    pub separator: u8,
}

impl Sheet {
    /// Its separator is what follows the first title, such as `Student` or `id`.
    pub fn read(bytes: &[u8], encoding: Encoding) -> Self {
        let separator = bytes.iter().copied().find(|byte| b",;\t".contains(byte)).unwrap_or(b',');
        Self { rows: rows(bytes, separator, encoding), separator }
    }

    pub fn column(&self, title: &str) -> Option<usize> {
        self.rows[0].iter().position(|cell| cell.text.eq_ignore_ascii_case(title))
    }

    /// A short row has empty cells at its end.
    pub fn text(&self, row: usize, column: usize) -> &str {
        self.rows[row].get(column).map_or("", |cell| &cell.text)
    }
}

fn rows(bytes: &[u8], separator: u8, encoding: Encoding) -> Vec<Vec<Cell>> {
    let mut reader = ReaderBuilder::new().delimiter(separator).build();
    let (mut rows, mut row) = (Vec::new(), Vec::new());
    let mut field = vec![0; bytes.len() + 1];
    let (mut start, mut at, mut length) = (0, 0, 0);
    loop {
        let (result, read, written) = reader.read_field(&bytes[at..], &mut field[length..]);
        (at, length) = (at + read, length + written);
        match result {
            ReadFieldResult::Field { record_end } => {
                // What ended it has been read too, unless that was the end of the file.
                let span = start..at - usize::from(read > 0);
                let text = encoding.decode_without_bom_handling(&field[..length]).0.trim().into();
                row.push(Cell { text, span });
                (start, length) = (at, 0);
                if record_end {
                    rows.push(std::mem::take(&mut row));
                }
            }
            ReadFieldResult::End if rows.is_empty() => {
                return vec![vec![Cell { text: String::new(), span: 0..0 }]];
            }
            ReadFieldResult::End => return rows,
            ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files::UTF_8;

    #[test]
    fn a_cells_span_is_its_own_bytes_however_its_line_ends() {
        for end in ["", "\n", "\r\n", "\r\n\r\n"] {
            let text =
                format!("\u{FEFF}\"id\";\"a,b,c\";x\r\n1;\"say \"\"hi\"\"\n\";\r\n2;;7,5{end}");
            let sheet = Sheet::read(text.as_bytes(), UTF_8);
            let spans = sheet.rows.iter().flat_map(|row| &row[1..]);
            let spans: Vec<_> = spans.map(|cell| &text[cell.span.clone()]).collect();
            assert_eq!(spans, ["\"a,b,c\"", "x", "\"say \"\"hi\"\"\n\"", "", "", "7,5"]);
            assert_eq!((sheet.column("ID"), sheet.text(1, 1)), (Some(0), "say \"hi\""));
        }
        assert_eq!(Sheet::read(b"", UTF_8).text(0, 3), "");
    }
}
