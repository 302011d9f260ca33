//! Ways to write a grid that both the parser and the command read. A `#` stands for a cell.

use proptest::strategy::Strategy;
use stone_moves::Grid;

pub const SPELLINGS: &[&str] = &[
    "[[#,#,#],[#,#,#],[#,#,#]]",
    "Input: grid = [[#,#,#],[#,#,#],[#,#,#]]",
    "([[#, #, #], [#, #, #], [#, #, #]],)",
    "{{#,#,#},{#,#,#},{#,#,#}};",
    "int grid[3][3] = { {#, #, #}, {#, #, #}, {#, #, #}, };",
    "new int[][]{ new int[]{#,#,#}, new int[]{#,#,#}, new int[]{#,#,#} }",
    "grid := [][]int{{#, #, #}, {#, #, #}, {#, #, #}}",
    "let grid: [[u8; 3]; 3] = [[#, #, #], [#, #, #], [#, #, #]];",
    "vec![vec![#,#,#], vec![#,#,#], vec![#,#,#]]",
    "{\"grid\": [[#,#,#],[#,#,#],[#,#,#]]}",
    "solve(grid=((#, #, #), (#, #, #), (#, #, #)))",
    "solve(seed(7), {'grid': [[#,#,#],[#,#,#],[#,#,#]]})",
    "{\"grid\": [[#,#,#],[#,#,#],[#,#,#]], \"id\": 7, \"more\": {\"at\": [0, 1]}}",
    "{\"id\": 10000001, \"time\": 1700000000, \"grid\": \"#########\"}",
    "[100/250] 2026/12/25 10:30:01 grid = [[#,#,#],[#,#,#],[#,#,#]]",
    "array([[#, #, #],\n       [#, #, #],\n       [#, #, #]], dtype=uint8)",
    "&[&[#, #, #], &[#, #, #], &[#, #, #]]",
    "@(@(#,#,#),$[#,#,#],_[#,#,#])",
    "<[<[#,#,#],>[#,#,#],&[#,#,#]]",
    "#E0\u{200b}#\u{200b}#,# # #,# # #",
    "- [#, #, #]\n- [#, #, #]\n- [#, #, #]",
    ">>> grid = [[#, #, #],\n... [#, #, #],\n... [#, #, #]]",
    "[[#],[#],[#],[#],[#],[#],[#],[#],[#]]",
    "[#, #, #, #, #, #, #, #, #]",
    "[# # #; # # #; # # #]",
    "# # # # # # # # #",
    "#;#;#;#;#;#;#;#;#",
    "#\t#\t#\t#\t#\t#\t#\t#\t#",
    "\"#\",\"#\",\"#\",\"#\",\"#\",\"#\",\"#\",\"#\",\"#\"",
    "#.0,#.0,#.0,#.0,#.0,#.0,#.0,#.0,#.0",
    "#,#,#;#,#,#;#,#,#",
    "#,#,# #,#,# #,#,#",
    "# # #, # # #, # # #",
    "\u{feff}“#\u{a0}#\u{a0}# / # # # / # # #”",
    "#########",
    "###/###/###",
    "['###', '###', '###']",
    "###\n###\n###",
    "# # #\r\n# # #\r\n# # #\r\n",
    "#,#,#,\r#,#,#,\r#,#,#,",
    "\t\t#\t#\t#\t\t\n\t\t#\t#\t#\t\t\n\t\t#\t#\t#",
    "| # | # | # |\n| # | # | # |\n| # | # | # |",
    "#\n#\n#\n#\n#\n#\n#\n#\n#",
    "[#, #, #]\n[#, #, #]\n[#, #, #]",
    "A =\n\n   #   #   #\n   #   #   #\n   #   #   #",
    "[[#. #. #.]\n [#. #. #.]\n [#. #. #.]]",
    "array([[#, #, #],\n       [#, #, #],\n       [#, #, #]])",
    "[[#,#,#],\n[#,#,#],\n[#,#,#]]",
    "[ [#,#,#]\n, [#,#,#]\n, [#,#,#]\n]",
    "{\n  \"id\": 7,\n  \"grid\": [\n    [\n      #,\n#,\n#\n    ],\n[#,#,#],\n[#,#,#]\n  ]\n}",
    "#.000e+00 #.000e+00 #.000e+00\n#.000e+00 #.000e+00 #.000e+00\n#.000e+00 +# #0e-1",
];

pub fn spell(grid: Grid, spelling: &str) -> String {
    let mut digits = grid.rows().into_iter().flatten().map(|stones| char::from(b'0' + stones));
    spelling.chars().map(|c| if c == '#' { digits.next().unwrap() } else { c }).collect()
}

/// Text made of the pieces that mean something to a reader of grids.
pub fn grid_like() -> impl Strategy<Value = String> {
    matching(r#"([0-3][, ]|[0-9]|[\[\](){},;/|=:"\t\r\n .eE+-]|\[\]|vec!|110|é|\u{feff}){0,40}"#)
}

/// A pattern that is itself the strategy would be compiled again for each case.
pub fn matching(pattern: &str) -> impl Strategy<Value = String> + use<> {
    proptest::string::string_regex(pattern).unwrap()
}
