use super::{ALL_SHEETS, Canvas, Sheet, sheet};
use crate::ui::theme::Paint;

static FLAG: Sheet =
    Sheet::new("test", "# two sizes\r\n: flag\r\nwr\r\nw.\r\n\r\n: flag\nwrr\nwrr\nw..");

/// The canvas as letters, with a space between rows.
fn letters(canvas: &Canvas) -> String {
    let letter = |paint| b"wr".iter().find(|&&letter| Paint::lettered(letter, 0) == paint);
    let line = |y: i32| -> String {
        let pixels = canvas.cells_of_row(y / 2).map(|halves| halves[y as usize % 2]);
        pixels.map(|paint| letter(paint).map_or('.', |&letter| letter.into())).collect()
    };
    (0..canvas.height).map(line).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_sheet_reads_and_has_its_sizes_in_order() {
    for sheet in ALL_SHEETS {
        for drawing in sheet.drawings() {
            let sizes = sheet.sizes(drawing.name);
            assert!(sizes.is_sorted_by_key(|sprite| sprite.height()), "{}", drawing.name);
        }
    }
}

#[test]
fn a_fault_in_the_art_names_its_line_and_what_to_do() {
    let fault = |text| sheet::read(text).err().unwrap().to_string();
    assert_eq!(fault("ww"), "line 1: put a line `: name` above the picture");
    assert_eq!(fault(": a\nww\nw"), "line 3: make it 2 wide, like the row above");
    assert_eq!(fault(": a\nwé"), "line 2: add `é` to palette.txt, or use a letter that is there");
    assert_eq!(fault(": a\n: b\nw"), "`: a` needs rows of pixels below it");
}

#[test]
fn the_largest_drawing_that_fits_is_enlarged() {
    let size = |width, height| FLAG.fitting("flag", width, height).map(|flag| flag.width());
    assert_eq!([size(1, 9), size(2, 9), size(5, 9), size(9, 6)], [None, Some(2), Some(3), Some(6)]);
}

#[test]
fn sprites_are_enlarged_mirrored_clipped_and_tiled() {
    let flag = FLAG.sprite("flag");
    let mut canvas = Canvas::new(5, 2);
    canvas.draw(flag.enlarged(2).mirrored(), -1, 1);
    assert_eq!(letters(&canvas), "..... rww.. rww.. .ww..");
    canvas.tile(flag, 2..9, -1..3);
    assert_eq!(letters(&canvas), "..w.w rwwrw rww.w .ww..");
}
