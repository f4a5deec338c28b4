//! `heatmap`, `tables`, tables files, and `think --tree`.

use serde_json::{Value, json};

use crate::program::{assert_refused, command, json, text};

fn squares(eval: &str, piece: &str, color: &str) -> Value {
    json(&[
        "heatmap", "--eval", eval, "--piece", piece, "--color", color,
    ])["squares"]
        .take()
}

#[test]
fn a_heatmap_is_from_that_colours_view() {
    let white = squares("pst", "pawn", "white");
    let black = squares("pst", "pawn", "black");
    assert_eq!(
        [&white["e7"], &black["e2"], &black["e7"], &white["e8"]],
        [&json!(50), &json!(50), &json!(-20), &Value::Null]
    );
    assert_eq!(white.as_object().unwrap().len(), 64);
}

#[test]
fn turochamps_map_is_derived_for_the_free_squares() {
    let answer = json(&["heatmap", "--eval", "turochamp", "--piece", "knight"]);
    let map = &answer["squares"];
    assert!(answer["derived"] == true && map["e2"].is_null() && map["b1"].is_i64());
    assert!(map["c3"].as_i64() > map["a3"].as_i64());
}

#[test]
fn a_heatmap_is_written_as_a_picture_or_in_colour() {
    let folder = tempfile::tempdir().unwrap();
    // Windows allows no angle brackets in a name.
    let [name, escaped] = match cfg!(windows) {
        true => ["B&c.toml", "B&amp;c"],
        false => ["<b>&.toml", "&lt;b&gt;&amp;"],
    };
    let tables = folder.path().join(name);
    std::fs::write(&tables, text(&["tables", "pst"])).unwrap();
    let picture = |name: &str| {
        let path = folder.path().join(name);
        text(&[
            "heatmap",
            "--eval",
            tables.to_str().unwrap(),
            "--piece",
            "knight",
            "--out",
            path.to_str().unwrap(),
        ]);
        std::fs::read(path).unwrap()
    };
    assert!(picture("map.PNG").starts_with(b"\x89PNG"));
    let svg = String::from_utf8(picture("map.svg")).unwrap();
    assert!(
        svg.contains(escaped) && svg.matches("fill=\"#d66a12\"").count() == 4,
        "{svg}"
    );
    let coloured = command()
        .args(["heatmap", "--piece", "knight"])
        .env("CLICOLOR_FORCE", "1")
        .env_remove("NO_COLOR")
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&coloured.stdout).contains("48;2;214;106;18m  -50"));
    assert_refused(
        &["heatmap", "--piece", "knight", "--out", "map.jpg"],
        ".png or .svg",
    );
    assert_refused(&["heatmap", "--piece", "elephant"], "pawn, knight");
}

#[test]
fn printed_tables_play_exactly_like_their_evaluator() {
    for name in ["material", "pst", "phased"] {
        let file = tempfile::Builder::new()
            .suffix(",x=1.toml")
            .tempfile()
            .unwrap();
        std::fs::write(&file, text(&["tables", name])).unwrap();
        for fen in ["r3k3/pp6/8/8/3N4/8/5PPP/6K1 w", "8/8/3k4/8/8/8/8/KR6 w"] {
            let [built_in, from_file] = [name, &file.path().to_str().unwrap().replace(',', ",,")]
                .map(|eval| {
                    let answer = json(&[
                        "think",
                        "--fen",
                        fen,
                        "--player",
                        &format!("alphabeta:seed=1,eval={eval}"),
                    ]);
                    [
                        answer["pv"].clone(),
                        answer["score"].clone(),
                        answer["nodes"].clone(),
                    ]
                });
            assert_eq!(built_in, from_file, "{name}");
        }
    }
}

#[test]
fn the_largest_values_cannot_pass_for_a_mate() {
    let row = format!("[{}],", ["10000"; 8].join(",")).repeat(8);
    let section = |piece| format!("[{piece}]\nvalue = 10000\nsquares = [{row}]\n");
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(
        &file,
        ["pawn", "knight", "bishop", "rook", "queen", "king"]
            .map(section)
            .concat(),
    )
    .unwrap();
    let player = format!("minimax:depth=2,eval={}", file.path().display());
    let answer = json(&[
        "think",
        "--player",
        &player,
        "--fen",
        "4k3/8/8/8/8/8/PPPPPPPP/RNBQKBNR w",
    ]);
    assert_eq!(answer["score"], json!({"cp": 300_000}));
}

#[test]
fn the_tree_holds_the_search_and_marks_what_was_pruned() {
    fn count(node: &Value, pruned: bool) -> u64 {
        node["children"]
            .as_array()
            .unwrap()
            .iter()
            .map(|child| u64::from(child["pruned"] == pruned) + count(child, pruned))
            .sum()
    }
    for (player, prunes) in [
        ("minimax", false),
        ("alphabeta:quiesce=on", true),
        ("turochamp", true),
        ("greedy", false),
        ("random", false),
    ] {
        let answer = json(&["think", "--player", player, "--moves", "e4 d5", "--tree"]);
        let tree = &answer["tree"];
        assert_eq!(
            (count(tree, false), count(tree, true) > 0),
            (answer["nodes"].as_u64().unwrap(), prunes),
            "{player}"
        );
        assert_eq!(tree["score"], answer["score"], "{player}");
    }
    assert!(text(&["think", "--player", "alphabeta", "--tree"]).contains(" pruned)"));
}
