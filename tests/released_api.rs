//! Every released public item, used as a program would use it. A change that would break such a
//! program fails here, mostly at compile time. Add to this file, but never edit what it has.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::FusedIterator;
use std::panic::{RefUnwindSafe, UnwindSafe};

use stone_moves::{
    BatchError, BestMoves, Cell, DistanceError, Grid, GridError, Grids, LegalMoves, Move,
    MoveError, Moves, ParseGridError, Rows, batch, distance, dp, formula, minimum_stone_moves,
};

const ROWS: Rows = [[1_u8, 1, 0], [1, 1, 1], [1, 2, 1]];
const STEP: Move = Move { from: Cell { row: 2_u8, col: 1_u8 }, to: Cell { row: 1, col: 1 } };
const GRID: Grid = match Grid::new(ROWS) {
    Ok(grid) => grid,
    Err(_) => panic!("the rows are a grid"),
};

// Each of these fails to compile if a type loses one of its traits.
const _: () = {
    const fn plain<
        T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static,
    >() {
    }
    const fn value<T: Copy + Display + Ord + Hash>() {}
    const fn error<T: Copy + Eq + Hash + Error>() {}
    const fn iterator<T: ExactSizeIterator<Item = Item> + FusedIterator, Item>() {}
    const fn reversible<T: DoubleEndedIterator>() {}

    plain::<Grid>();
    value::<Grid>();
    plain::<Cell>();
    value::<Cell>();
    plain::<Move>();
    value::<Move>();
    plain::<GridError>();
    error::<GridError>();
    plain::<BatchError>();
    error::<BatchError>();
    plain::<DistanceError>();
    error::<DistanceError>();
    plain::<MoveError>();
    error::<MoveError>();
    plain::<ParseGridError>();
    error::<ParseGridError>();
    plain::<Grids>();
    iterator::<Grids, Grid>();
    reversible::<Grids>();
    plain::<Moves>();
    iterator::<Moves, Move>();
    plain::<BestMoves>();
    iterator::<BestMoves, Move>();
    plain::<LegalMoves>();
    iterator::<LegalMoves, Move>();
};

#[test]
fn const_functions_work_at_compile_time() {
    const ANSWERS: [Result<u8, GridError>; 2] =
        [minimum_stone_moves(&ROWS), formula::minimum_stone_moves(&ROWS)];
    const FORMS: (u8, Rows, u32, u16) =
        (GRID.minimum_moves(), GRID.rows(), GRID.pack(), GRID.index());
    const BACK: (Result<Grid, GridError>, Option<Grid>) =
        (Grid::unpack(FORMS.2), Grid::from_index(FORMS.3));
    const AFTER: Result<Grid, MoveError> = GRID.apply(STEP);
    const STONES: Option<u8> = GRID.get(STEP.from);
    const LIMITS: (u16, u8) = (Grid::COUNT, batch::INVALID);

    assert_eq!(ANSWERS, [Ok(3); 2]);
    assert_eq!(FORMS, (3, ROWS, 0x1101_1112, 14_885));
    assert!(matches!(BACK, (Ok(GRID), Some(GRID))), "a constant grid is a pattern");
    assert_eq!(AFTER.map(Grid::rows), Ok([[1, 1, 0], [1, 2, 1], [1, 1, 1]]));
    assert_eq!((STONES, LIMITS), (Some(2), (24_310, 255)));
}

#[test]
fn other_functions_keep_their_signatures() {
    type Wide = [[u32; 3]; 3];
    let by_dp: fn(&Rows) -> Result<u8, GridError> = dp::minimum_stone_moves;
    let in_bulk: fn(&[Rows], &mut [u8]) -> Result<(), BatchError> = batch::minimum_stone_moves;
    let between: fn(&Wide, &Wide) -> Result<u64, DistanceError> = distance;
    assert_eq!((by_dp(&ROWS), in_bulk(&[ROWS], &mut [0])), (Ok(3), Ok(())));
    assert_eq!(between(&ROWS.map(|row| row.map(u32::from)), &[[1; 3]; 3]), Ok(3));

    let iterators: (Grids, Moves, BestMoves, LegalMoves) =
        (Grid::all(), Grid::moves(GRID), Grid::best_moves(GRID), Grid::legal_moves(GRID));
    let (all, plan, best, legal) = iterators;
    assert_eq!([all.len(), plan.len(), best.len(), legal.len()], [24_310, 3, 7, 22]);
}

#[cfg(feature = "phf")]
#[test]
fn the_phf_map_keeps_its_signatures() {
    let solve: fn(&Rows) -> Result<u8, GridError> = stone_moves::phf_map::minimum_stone_moves;
    let get: fn(u32) -> Option<u8> = stone_moves::phf_map::get;
    assert_eq!((solve(&ROWS), get(GRID.pack())), (Ok(3), Some(3)));
}

#[test]
fn grids_convert_from_and_to_other_types() {
    let vectors: Vec<Vec<i32>> = ROWS.iter().map(|row| row.map(i32::from).to_vec()).collect();
    let slices: [&[usize]; 3] = [&[1, 1, 0], &[1, 1, 1], &[1, 2, 1]];
    let grids: [Result<Grid, GridError>; 4] = [
        Grid::from_rows(&vectors),
        Grid::from_rows(&slices),
        Grid::from_rows::<u8>(&ROWS),
        ROWS.try_into(),
    ];
    assert_eq!((grids, Rows::from(GRID)), ([Ok(GRID); 4], ROWS));
    assert_eq!(GRID.to_string().parse(), Ok::<Grid, ParseGridError>(GRID));

    let error = "111111112".parse::<Grid>().unwrap_err();
    let (span, cause): (std::ops::Range<usize>, Option<GridError>) =
        (error.span(), error.grid_error());
    assert_eq!((span, cause), (0..9, Grid::new([[1; 3], [1; 3], [1, 1, 2]]).err()));
}

/// Checks that a call fails with this variant. A literal's suffix pins its field's type.
macro_rules! assert_error {
    ($result:expr, $error:pat) => {
        assert!(matches!($result, Err($error)), "{:?}", $result)
    };
}

#[test]
fn grid_errors_keep_their_variants_and_fields() {
    use GridError::*;
    let with = |cell: i32| Grid::from_rows(&[[1, 1, cell], [1; 3], [1; 3]]);
    assert_error!(with(2), WrongTotal { total: 10_u16, .. });
    assert_error!(with(-1), NegativeCell { row: 0_u8, col: 2_u8, stones: -1_i128, .. });
    assert_error!(with(256), OversizedCell { row: 0_u8, col: 2_u8, stones: 256_i128, .. });
    assert_error!(
        Grid::from_rows(&[[u128::MAX; 3]; 3]),
        UnreadableCell { row: 0_u8, col: 0_u8, .. }
    );
    assert_error!(Grid::from_rows(&[[9]]), WrongRowCount { rows: 1_usize, .. });
    assert_error!(Grid::from_rows(&[[3]; 3]), WrongRowLength { row: 0_u8, cells: 1_usize, .. });
    assert_error!(Grid::unpack(10), InvalidKey { key: 10_u32, .. });
}

#[test]
fn other_errors_keep_their_variants_and_fields() {
    use {BatchError::*, DistanceError::*, MoveError::*};
    let bulk = |out: &mut [u8]| batch::minimum_stone_moves(&[[[0; 3]; 3]], out);
    assert_error!(bulk(&mut []), UnequalLengths { grids: 1_usize, slots: 0_usize, .. });
    assert_error!(
        bulk(&mut [0]),
        InvalidGrid { position: 0_usize, cause: GridError::WrongTotal { .. }, .. }
    );
    assert_error!(
        distance(&[[1; 3]; 3], &[[0; 3]; 3]),
        UnequalTotals { from: 9_u64, to: 0_u64, .. }
    );

    const EMPTY: Cell = Cell { row: 0, col: 2 };
    let to = |row: u8, col: u8| GRID.apply(Move { from: EMPTY, to: Cell { row, col } });
    assert_error!(to(0, 3), OffGrid { cell: Cell { row: 0, col: 3 }, .. });
    assert_error!(to(0, 2), SameCell { cell: EMPTY, .. });
    assert_error!(to(1, 1), Diagonal { from: EMPTY, to: Cell { row: 1, col: 1 }, .. });
    assert_error!(to(0, 0), Jump { from: EMPTY, to: Cell { row: 0, col: 0 }, .. });
    assert_error!(to(0, 1), EmptySource { cell: EMPTY, .. });
}

#[test]
fn a_grid_may_be_a_field_of_a_packed_struct() {
    #[repr(C, packed)]
    struct Level {
        number: u8,
        grid: Grid,
    }
    let level = Level { number: 1, grid: GRID };
    assert_eq!(format!("{} {}", level.number, level.grid), "1 [[1,1,0],[1,1,1],[1,2,1]]");
    assert!(align_of::<Grid>() == 1 && size_of::<Option<Grid>>() <= 10);
}

#[test]
fn searches_and_hints_keep_their_signatures() {
    fn count<T>(successors: T) -> usize
    where
        T: ExactSizeIterator<Item = (Move, Grid)> + FusedIterator + Clone + Debug,
        T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static,
    {
        successors.len()
    }
    const ANSWERS: [u8; 2] = [formula::minimum_moves(GRID), formula::minimum_moves(Grid::SOLVED)];
    let successors: fn(Grid) -> stone_moves::Successors = Grid::successors;
    let next_move: fn(Grid) -> Option<Move> = formula::next_move;
    let between: fn(Grid, Grid) -> u8 = Grid::distance;

    assert_eq!(ANSWERS, [3, 0]);
    assert_eq!(count(successors(GRID)), 22);
    assert_eq!(next_move(GRID), Some(STEP));
    assert_eq!(between(GRID, Grid::SOLVED), 3);
}

#[test]
fn nine_bytes_make_a_grid_at_compile_time() {
    const FROM_CELLS: Result<Grid, GridError> = Grid::from_cells([1_u8, 1, 0, 1, 1, 1, 1, 2, 1]);
    assert_eq!(FROM_CELLS, Ok(GRID));
}

#[test]
fn a_grid_gives_its_nine_bytes_at_compile_time() {
    const CELLS: [u8; 9] = Grid::cells(GRID);
    assert_eq!(CELLS, [1, 1, 0, 1, 1, 1, 1, 2, 1]);
}
