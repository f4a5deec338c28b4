use proptest::prelude::*;

use super::*;
use crate::ai::eval::{Endings, EvalChoice, PHASED, TUNED, TableSet};
use crate::chess::names;

/// Tables with two phases, of which one has no symmetry.
fn sample() -> Tables {
    Tables {
        endings: Endings::Nothing,
        opening: PHASED.opening.clone(),
        endgame: TableSet {
            seldom_seen: Default::default(),
            ..TUNED.endgame.clone()
        },
        ..TUNED.clone()
    }
}

fn read_plainly(text: &str) -> TablesReading {
    read(text, Overrides::default(), None).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

/// One text for each piece, in which `NAME`, `Name`, `name`, `LETTER`, `letter` and `VALUE` are filled in, and so are
/// its table as `FLAT`, as `ROWS` in square brackets, and as `LINES` of CSV.
fn each(set: &TableSet, template: &str) -> String {
    let fill = |piece: Piece| {
        let rows = set.grids[piece as usize].map(|row| row.map(|cell| cell.to_string()).join(", "));
        let name = names::piece_key(piece);
        let letter = piece.to_string();
        [
            ("FLAT", rows.join(",\n")),
            ("ROWS", format!("[{}]", rows.join("], // a rank\n["))),
            ("LINES", rows.join("\n")),
            ("VALUE", set.value(piece).to_string()),
            ("NAME", name.to_uppercase()),
            ("Name", crate::text::words::capitalised(name)),
            ("name", name.into()),
            ("LETTER", letter.to_uppercase()),
            ("letter", letter),
        ]
        .iter()
        .fold(template.to_owned(), |text, (key, filling)| {
            text.replace(&format!("${key}"), filling)
        })
    };
    Piece::ALL.map(fill).concat()
}

#[test]
fn every_format_reads_back_as_it_was_written() {
    for tables in [
        sample(),
        EvalChoice::Pst.tables().unwrap(),
        EvalChoice::Material.tables().unwrap(),
    ] {
        for format in [Format::C, Format::Rust, Format::Python, Format::Csv] {
            let text = format.write(&tables);
            assert!(is_only_ours(&text) && !is_only_ours(&format!("{text}int main() {{}}")));
            assert_eq!(
                read_plainly(&text),
                TablesReading {
                    is_partial: false,
                    tables: tables.clone(),
                    notes: Vec::new(),
                    first_rank: FirstRank::Eighth,
                    is_scaled: false
                },
                "{text}"
            );
        }
    }
}

#[test]
fn tables_are_found_as_each_language_writes_them() {
    let Tables {
        opening: mg,
        endgame: eg,
        ..
    } = &sample();
    let both = |template: &str, stages: [&str; 2]| {
        each(mg, &template.replace("$stage", stages[0]))
            + each(eg, &template.replace("$stage", stages[1])).as_str()
    };
    let values = |set| each(set, "$VALUE, ");
    for text in [
        format!(
            "#include <stdio.h>\n#define PAWN 0\n#define KNIGHT 1\nint mg_value[6] = {{{}}};\nint eg_value[6] = {{{}}};\n{}int f(int p) {{ return mg_pawn_table[p-1] * 2; }}",
            values(mg),
            values(eg),
            both(
                "/* It's the $name: { */\nint $stage_$name_table[64] = {\n$FLAT\n};\n",
                ["mg", "eg"]
            )
        ),
        both(
            "#[rustfmt::skip]\nconst $NAME_$stage_PST: &'static [[i16; 8]; 8] = &[$ROWS];\nconst $NAME_VALUE_$stage: i16 = $VALUEi16;\n",
            ["MG", "EG"],
        ),
        format!(
            "class Eval {{ {} }}",
            both(
                "static final int[] $name$stage = new int[] {$FLAT};\nint $name$stageValue = $VALUE;\n",
                ["MiddleGame", "EndGame"]
            )
        ),
        both(
            "N = 64\n$names$stage: Weights = np.array([$FLAT])  # It's good.\n$NAME_$stage_VALUE = $VALUE\n",
            ["table", "_end"],
        ),
        format!(
            "piece = {{{}}}\nend_piece = {{{}}}\npst = {{{}}}\npst_end = {{{}}}",
            each(mg, "'$LETTER': $VALUE, "),
            each(eg, "'$LETTER': $VALUE, "),
            each(mg, "'$LETTER': ($FLAT),\n"),
            each(eg, "'$LETTER': ($FLAT),\n")
        ),
        format!(
            "{{\"opening\": {{{}}}, \"endgame\": {{{}}}}}",
            each(mg, "\"$name\": {\"value\": $VALUE, \"table\": [$FLAT]},"),
            each(eg, "\"$name\": {\"value\": $VALUE, \"table\": [$FLAT]},")
        ),
        format!(
            "const mgValues = [{}], egValues = [0, {}];\nconst mg = [{}];\nconst eg = [{}];",
            values(mg),
            values(eg),
            each(mg, "// $Name\n[$ROWS],"),
            each(eg, "/* $names */ [$FLAT],")
        ),
        both(
            "$Name $stage,$VALUE\n,a,b,c,d,e,f,g,h\n$LINES\n\n",
            ["opening", "endgame"],
        ),
        both("$name $stage;$VALUE\n$LINES\n", ["mg", "eg"])
            .replace(", ", ";")
            .replace('-', "−"),
        both("$name $stage $VALUE\n$LINES\n", ["mg", "eg"]).replace(',', " "),
    ] {
        assert_eq!(
            read_plainly(&text),
            TablesReading {
                is_partial: false,
                tables: sample(),
                notes: Vec::new(),
                first_rank: FirstRank::Eighth,
                is_scaled: false
            },
            "{text}"
        );
    }
}

#[test]
fn what_is_missing_or_guessed_is_named() {
    let Tables {
        opening: mg,
        endgame: eg,
        ..
    } = &sample();
    let flat = |number: &str| [number; 64].join(", ");
    let notes = |text: &str| read_plainly(text).notes.join(" ");

    let unnamed = read_plainly(&format!(
        "int t[2][6][64] = {{{{{}}}, {{{}}}}};",
        each(mg, "{$FLAT},"),
        each(eg, "{$FLAT},")
    ));
    assert!(unnamed.tables.opening.grids == mg.grids && unnamed.tables.endgame.grids == eg.grids);
    assert!(
        unnamed.notes[0]
            .starts_with("There is no value for the pawn, knight, bishop, rook and queen")
    );
    assert!(unnamed.notes[1].starts_with("Tables with no names were taken in the usual order"));

    let text = format!(
        "passed_pawn = [{}]\nblack_pawn = [{}]\npawn = [{}]\nbishop_pair_value = 30",
        flat("1"),
        flat("2"),
        flat("3")
    );
    let tables = read_plainly(&text).tables;
    assert_eq!(
        (tables.opening.grids[0][3][3], tables.opening.values),
        (3, TableSet::BLANK.values)
    );
    assert!(
        notes(&text).starts_with("There is no table for the knight, bishop, rook, queen and king")
    );
    assert!(notes(&text).ends_with("Left out: passed_pawn (line 1) and black_pawn (line 2)."));

    let text = format!(
        "var knightEval = [{}]; var values = {{p: 10, n: 30}};",
        flat("-1.5")
    );
    let tables = read_plainly(&text).tables;
    assert_eq!(
        (tables.endgame.grids[1][0][0], tables.endgame.values[1]),
        (-15, 300)
    );
    assert!(notes(&text).contains("The tables were multiplied by 10"));

    let pairs = read_plainly(&format!(
        "const int RookPSQT[SQUARE_NB] = {{{}}}; int RookValue = S(500, 550);",
        flat("S(-4, 7)")
    ))
    .tables;
    assert_eq!(
        [&pairs.opening, &pairs.endgame].map(|set| (set.grids[3][0][0], set.values[3])),
        [(-4, 500), (7, 550)]
    );
}

fn classic() -> Tables {
    EvalChoice::Pst.tables().unwrap()
}

/// The classic set as a list of values and a named list for each piece, whose cells `lay_out` gives.
fn classic_as(lay_out: impl Fn(Piece, [[i32; 8]; 8]) -> String) -> String {
    let set = classic().opening;
    let table = |piece: Piece| {
        format!(
            "int {}_table[] = {{{}}};\n",
            names::piece_key(piece),
            lay_out(piece, set.grids[piece as usize])
        )
    };
    format!(
        "int values[] = {{{}}};\n{}",
        each(&set, "$VALUE, "),
        Piece::ALL.map(table).concat()
    )
}

fn lines<const N: usize>(rows: impl IntoIterator<Item = [i32; N]>, template: &str) -> String {
    rows.into_iter()
        .map(|row| template.replace("$ROW", &row.map(|cell| cell.to_string()).join(", ")))
        .collect()
}

#[test]
fn tables_that_are_plainly_upside_down_are_turned_over_unless_the_user_says_otherwise() {
    let text = classic_as(|_, grid| lines(grid.into_iter().rev(), "$ROW,\n"));
    let reading = read_plainly(&text);
    assert!(reading.tables == classic() && reading.notes[0].contains("turned over"));
    let overrides = Overrides {
        first_rank: Some(FirstRank::Eighth),
        ..Overrides::default()
    };
    let as_written = read(&text, overrides, None).unwrap();
    assert_eq!(
        (
            as_written.tables.opening.grids[0][6][0],
            as_written.notes.len()
        ),
        (50, 0)
    );
}

#[test]
fn our_own_code_is_read_as_it_is_however_odd() {
    let mut odd = classic().opening;
    for grid in odd.grids.iter_mut() {
        grid.reverse();
    }
    odd.values[1] = 5;
    let odd = Tables::plain(odd);
    assert_eq!(read_plainly(&Format::Python.write(&odd)).tables, odd);
}

#[test]
fn a_padded_board_gives_its_64_squares() {
    let margin = |pad: &str| format!("{}\n", format!("{pad}, ").repeat(10)).repeat(2);
    for text in [
        classic_as(|_, grid| lines(grid, "$ROW, o, o, o, o, o, o, o, o,\n")),
        classic_as(|_, grid| lines(grid, "$ROW, 0, 0, 0, 0, 0, 0, 0, 0, ")),
        classic_as(|_, grid| lines(grid, "{$ROW, 0, 0, 0, 0, 0, 0, 0, 0},\n")),
        classic_as(|_, grid| format!("{0}{1}{0}", margin("0"), lines(grid, "0, $ROW, 0,\n"))),
        classic_as(|_, grid| format!("{0}{1}{0}", margin("OFF"), lines(grid, "OFF, $ROW, OFF,\n"))),
    ] {
        let reading = read_plainly(&text);
        assert_eq!(
            (reading.tables, reading.notes),
            (classic(), vec![]),
            "{text}"
        );
    }
}

#[test]
fn a_half_board_is_mirrored() {
    for template in ["$ROW,\n", "{$ROW},\n"] {
        let text =
            classic_as(|_, grid| lines(grid.map(|row| [row[0], row[1], row[2], row[3]]), template));
        assert_eq!(
            read_plainly(&text).tables.opening.grids[..2],
            classic().opening.grids[..2]
        );
    }
}

#[test]
fn one_long_list_is_cut_into_its_tables() {
    let Tables {
        opening: mg,
        endgame: eg,
        ..
    } = &sample();
    let by_piece: String = (0..Piece::NUM)
        .map(|index| lines([mg.grids[index], eg.grids[index]].concat(), "$ROW,\n"))
        .collect();
    for list in [
        each(mg, "$FLAT,\n") + each(eg, "$FLAT,\n").as_str(),
        by_piece,
        format!(
            "// endgame\n{}// opening\n{}",
            each(eg, "/* $name */\n$FLAT,\n"),
            each(mg, "/* $name */\n$FLAT,\n")
        ),
    ] {
        let tables = read_plainly(&format!(
            "int bishop_reach[64] = {{{}}};\nint placement[] = {{\n{list}}};",
            ["7"; 64].join(",")
        ))
        .tables;
        assert_eq!(
            (tables.opening.grids, tables.endgame.grids),
            (mg.grids, eg.grids),
            "{list}"
        );
    }
}

#[test]
fn a_phase_may_be_run_together_with_other_words() {
    let Tables {
        opening: mg,
        endgame: eg,
        ..
    } = &sample();
    for name in ["$nameEGPST", "EG$NameTable", "$NAMEPSTEG", "eg$nametable"] {
        let text =
            each(mg, "$namePST = [$FLAT]\n") + each(eg, &format!("{name} = [$FLAT]\n")).as_str();
        let tables = read_plainly(&text).tables;
        assert_eq!(
            (tables.opening.grids, tables.endgame.grids),
            (mg.grids, eg.grids),
            "{name}"
        );
    }
}

#[test]
fn a_value_is_found_by_its_index_and_not_taken_from_a_stray_number() {
    let set = TableSet {
        values: [100, 315, 330, 510, 960, 0],
        ..classic().opening
    };
    let text = format!(
        "{}void load_default_values() {{ {} p.F3_KNIGHT = 7; p.bishop = 3; }}",
        each(&set, "int $name_table[64] = {$FLAT};\n"),
        each(&set, "p.worth[$NAME] = $VALUE;\n")
    );
    assert_eq!(read_plainly(&text).tables.opening, set);
}

#[test]
fn values_that_the_tables_include_are_not_added_again() {
    let with_values = |piece, grid: [[i32; 8]; 8]| {
        let value = if piece == Piece::King {
            60_000
        } else {
            classic().opening.value(piece)
        };
        lines(
            grid.map(|row| row.map(|cell| cell + value - 40 * i32::from(piece == Piece::Pawn))),
            "$ROW,\n",
        )
    };
    let text = classic_as(with_values);
    for text in [&text, text.split_once('\n').unwrap().1] {
        let set = read_plainly(text).tables.opening;
        assert_eq!(
            (set.values, set.grids[0][6][3], set.grids[5]),
            ([0; 6], 40, classic().opening.grids[5])
        );
    }
}

#[test]
fn thousandths_are_scaled_down_unless_the_user_says_otherwise() {
    let mut set = classic().opening;
    set.grids = set
        .grids
        .map(|grid| grid.map(|row| row.map(|cell| 10 * cell)));
    set.values = set.values.map(|value| 10 * value);
    let tables = each(&set, "$name_table = [$FLAT]\n");
    let text = format!("values = [{}]\n{tables}", each(&set, "$VALUE, "));
    assert_eq!(read_plainly(&text).tables, classic());
    assert_eq!(
        read_plainly(&tables).tables.opening.grids,
        classic().opening.grids
    );
    let overrides = Overrides {
        keeps_numbers: true,
        ..Overrides::default()
    };
    assert_eq!(read(&text, overrides, None).unwrap().tables.opening, set);
}

#[test]
fn a_knight_worth_5_is_refused_with_its_line() {
    for values in [
        "PAWN_VALUE = 100\nKNIGHT_VALUE = 5\nROOK_VALUE = 500",
        "\nKNIGHT_VALUE = 5",
    ] {
        let text = format!(
            "{values}\n{}",
            each(&classic().opening, "$name_table = [$FLAT]\n")
        );
        assert_eq!(
            read(&text, Overrides::default(), None).unwrap_err(),
            "line 2, \"KNIGHT_VALUE\": this makes a knight worth 5 hundredths of a pawn, where about 300 is usual"
        );
    }
}

#[test]
fn minified_json_is_read_past_a_long_string() {
    let set = classic().opening;
    let about = format!("{} \\\" it's // long", "word ".repeat(100));
    for pieces in [
        each(&set, "\"$name\":{\"value\":$VALUE,\"squares\":[$FLAT]},"),
        format!(
            "\"all\":[{}]",
            each(
                &set,
                "{\"value\":$VALUE,\"squares\":[$FLAT],\"piece\":\"$name\"},"
            )
        ),
    ] {
        let reading = read_plainly(&format!(
            "{{\"about\":\"{about}\",{}}}",
            pieces.replace([' ', '\n'], "")
        ));
        assert_eq!((reading.tables, reading.notes), (classic(), vec![]));
    }
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let list = |count| vec!["1"; count].join(", ");
    for (text, error) in [
        (
            format!("\n\nint knight_table[64] = {{{}}};", list(63)),
            "line 3: the table \"knight_table\" has 63 numbers, not 64",
        ),
        (
            format!("pawn = [{}, 1e9]", list(63)),
            "line 1: 1000000000 is not from -10000 to 10000",
        ),
        (
            format!("x = [{}]", list(64)),
            "line 1: the table does not say which piece it is for",
        ),
        (
            format!("rook\n{}", format!("{}\n", list(8)).repeat(7)),
            "line 2: the table \"rook\" has 56 numbers",
        ),
        ("1. e4 e5 2. Nf3".into(), "there is no table in it"),
        ("[".repeat(100_000), "there is no table in it"),
    ] {
        let message = read(&text, Overrides::default(), None).unwrap_err();
        assert!(message.starts_with(error), "{message}");
    }
    let lone = read(
        &format!("[{}]", list(64)),
        Overrides::default(),
        Some(Onto {
            piece: Piece::Rook,
            tables: Some(&PHASED),
        }),
    )
    .unwrap();
    let mut expected = PHASED.clone();
    expected.opening.grids[Piece::Rook as usize] = [[1; 8]; 8];
    expected.endgame.grids[Piece::Rook as usize] = [[1; 8]; 8];
    assert_eq!(lone.tables, expected);
}

proptest! {
    #[test]
    fn damaged_code_gives_tables_or_one_line(format in 0..4usize, at in 0..3000usize, cut in 0..40usize, junk in "[\\[\\]{}()=,;#/*\"'é\n9.e -]{0,6}") {
        let mut text = Format::ALL[format].write(&sample());
        text.replace_range(at..at + cut, &junk);
        prop_assert!(read(&text, Overrides::default(), None).err().is_none_or(|error| !error.contains('\n')));
    }
}
